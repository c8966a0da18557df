import { floatsOf } from "#maths/fairness";
import { versionOf } from "#maths/games/definition";
import { houseGames } from "#maths/games/house-games";
import type { HouseMaths } from "#maths/games/house-maths";
import type { Member } from "#modules/people/members";
import { playRound } from "#modules/products/house-games";
import { DAY, HOUR, MINUTE, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { payDemoDeposit } from "./demo-deposit.ts";
import { demoMember, demoMemberLogins } from "./demo-members.ts";
import { accepted, at, type DemoStep } from "./demo-step.ts";

const CROWD_SIZE = 38;
const HISTORY_DAYS = 30;
const ROUNDS_PER_VISIT = 6;
/** Days ago: before the player's other games, and before the agent's first commission. */
const PLAYER_VISITS = [4, 2];
const AGENT_VISITS = [9, 7];
const STAKES = ["10", "20", "20", "50", "100"];
const SAMPLE_BETS = Object.entries(houseGames).flatMap(([gameId, game]) => {
  const maths = versionOf<HouseMaths>(game);
  return maths.kind === "instant" ? [{ gameId, bet: maths.sampleBet }] : [];
});
const DEPOSITS = ["1000", "1500", "2000", "5000"];

export const demoLoginsPlay: DemoStep = {
  name: "the demo logins and their play",
  async run(platform) {
    for (const { username, type } of demoMemberLogins) {
      const member = await demoMember(daysAgo(platform, HISTORY_DAYS), username, type);
      const days = username === "agent" ? AGENT_VISITS : PLAYER_VISITS;
      for (const day of days) await visit(daysAgo(platform, day), member, day);
    }
  },
};

export const demoCrowdPlay: DemoStep = {
  name: "the demo crowd and its play",
  async run(platform) {
    const inviter = await demoMember(platform, "demo");
    for (let number = 1; number <= CROWD_SIZE; number += 1) {
      if (platform.background.stopping.aborted) return;
      const joined = HISTORY_DAYS - Math.floor((number * HISTORY_DAYS) / CROWD_SIZE);
      const username = `demo_${String(number).padStart(2, "0")}`;
      const profile = number % 12 === 0 ? { referrerId: inviter.id } : {};
      const member = await demoMember(daysAgo(platform, joined), username, undefined, profile);
      const visitDays = new Set([joined, Math.floor(joined / 2), Math.floor(joined / 8)]);
      for (const day of visitDays) await visit(daysAgo(platform, day), member, day);
    }
  },
};

function daysAgo(platform: Platform, days: number): Platform {
  return at(platform, shifted(platform.clock.now(), -days * DAY - HOUR));
}

/** A deposit and a few rounds. The choices and retry keys repeat, so a second run adds nothing. */
async function visit(
  platform: Platform,
  { id: memberId, username }: Member,
  day: number,
): Promise<void> {
  const floats = floatsOf({ serverSeed: "demo choices", clientSeed: username, nonce: day });
  const pick = <Item>(items: Item[]): Item => items[Math.floor(floats() * items.length)] as Item;

  await payDemoDeposit(platform, {
    memberId,
    amount: pick(DEPOSITS),
    retryKey: `demo deposit ${day}`,
  });

  for (let round = 1; round <= ROUNDS_PER_VISIT; round += 1) {
    const play = { ...pick(SAMPLE_BETS), stake: pick(STAKES) };
    const later = at(platform, shifted(platform.clock.now(), round * MINUTE));
    accepted(
      await playRound(later, { memberId, sessionId: null }, play, `demo round ${day}.${round}`),
    );
  }
}
