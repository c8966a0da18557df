import { anyOf } from "./crowded-site.ts";
import { MINUTE, type Player, SITTING, WALLET } from "./player.ts";

const PLAY = "POST /wps/game/play";
const JACKPOT_SLOTS = ["mayon-fire", "sultan-lamp", "pearl-lagoon", "eagle-peak", "diamond-row"];
const OTHER_SLOTS = ["brass-bells", "ember-dragon", "jade-lotus", "mango-fiesta", "viking-fjord"];
const SHOTS_A_VOLLEY = 6;

/** A spin every four seconds. */
export async function playSlots({ phone, hasOldPages }: Player): Promise<void> {
  const gameId = anyOf([...JACKPOT_SLOTS, ...OTHER_SLOTS]);
  const hasJackpot = JACKPOT_SLOTS.includes(gameId);
  await phone.listen(() => undefined, hasJackpot && !hasOldPages ? "jackpot:real" : undefined);
  void phone.keepAsking(SITTING, MINUTE);

  for (await phone.pause(0, 4_000); ; await phone.pause(500, 2_500)) {
    await phone.call(PLAY, { gameId, stake: "1.00", bet: {} });
    await phone.pause(2_500);
    if (hasOldPages) void phone.call(WALLET);
    if (hasOldPages && hasJackpot) void phone.call("GET /wps/game/jackpot");
  }
}

/** Volleys of six shots in two seconds, with a rest between: a shot a second in all. */
export async function playFishing({ phone, hasOldPages }: Player): Promise<void> {
  await phone.listen(() => undefined);
  void phone.keepAsking(SITTING, MINUTE);

  for (await phone.pause(0, 6_000); ; await phone.pause(1_500, 4_500)) {
    const bet = { fish: anyOf(["sardine", "clownfish", "tang", "turtle"]) };
    const shots = [];
    while (shots.length < SHOTS_A_VOLLEY) {
      shots.push(phone.call(PLAY, { gameId: "coral-cannon", stake: "1.00", bet }));
      await phone.pause(333);
    }
    await Promise.all(shots);
    await phone.pause(1_000);
    if (hasOldPages) void phone.call(WALLET);
  }
}
