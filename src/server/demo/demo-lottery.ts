import {
  buyTicket,
  completeDueDraws,
  listGameRules,
  listLotteryGames,
  saveGameRules,
} from "#modules/products/lottery";
import { DAY, MINUTE, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { demoMember } from "./demo-members.ts";
import { accepted, at, type DemoStep, demoAuthor } from "./demo-step.ts";

const OFFICIAL_GAME = "thai-daily";
const MINUTES_AGO = [16, 6, 0];

/** Yesterday's tickets, one of them on an official draw that awaits its result. */
export const demoLottery: DemoStep = {
  name: "lottery draws and tickets",
  async run(platform) {
    const yesterday = at(platform, shifted(platform.clock.now(), -DAY));
    await followOfficialDraw(yesterday);
    await buyTickets(yesterday, isSlowGame);
  },
};

/** Past draws with tickets, and tickets on draws to come. */
export const demoLotteryToday: DemoStep = {
  name: "today's lottery tickets",
  async run(platform) {
    const now = platform.clock.now();
    for (const minutes of MINUTES_AGO) {
      const then = at(platform, shifted(now, -minutes * MINUTE));
      await completeDueDraws(then);
      await buyTickets(then, minutes === 0 ? isSlowGame : isFastGame);
    }
  },
};

function isFastGame(everyMinutes: number): boolean {
  return everyMinutes <= 5;
}

function isSlowGame(everyMinutes: number): boolean {
  return !isFastGame(everyMinutes);
}

async function followOfficialDraw(platform: Platform): Promise<void> {
  const game = (await listGameRules(platform)).find(({ gameId }) => gameId === OFFICIAL_GAME);
  if (!game || game.source === "official") return;
  const { name: _name, kind: _kind, ...rules } = game;
  const author = demoAuthor(platform);
  accepted(await saveGameRules(platform, author, { ...rules, source: "official" }));
}

async function buyTickets(
  platform: Platform,
  isWanted: (everyMinutes: number) => boolean,
): Promise<void> {
  const { id: memberId } = await demoMember(platform, "demo");
  await completeDueDraws(platform);
  const { games } = accepted(await listLotteryGames(platform, undefined));
  for (const { gameId, issue, plays, everyMinutes } of games) {
    if (!isWanted(everyMinutes)) continue;
    const lines = [plays[0], plays[1], plays.at(-1)].flatMap((play) =>
      play ? [{ play: play.play, pick: play.example, stake: "5" }] : [],
    );
    const retryKey = `demo ticket ${gameId} ${issue}`;
    // A refusal only means that the demo player's own limits or balance came first.
    await buyTicket(platform, { memberId, sessionId: null }, { gameId, issue, lines }, retryKey);
  }
}
