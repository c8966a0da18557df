import { isBingoId } from "#maths/games/bingo/definition";
import { mathsOf, type TableId, tableGames } from "#maths/games/table-games";
import { roundAt, timesOf } from "#maths/tables/timetable";
import { placeChips, readTable, runDueRounds } from "#modules/products/tables";
import { HOUR, MINUTE } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { demoMember } from "./demo-members.ts";
import { accepted, at, type DemoStep } from "./demo-step.ts";

/** Old enough not to count towards the sitting of someone who logs in now. */
const AGE = 4 * HOUR;
/** Longer than any round, and short enough for all the bets to come before a reality check. */
const BETWEEN_TABLES = 6 * MINUTE;
const PAST_ROUNDS = { table: 14, bingo: 2 };

export const demoTables: DemoStep = {
  name: "past rounds at the tables",
  async run(platform) {
    const { id: memberId } = await demoMember(platform, "demo");
    for (const [place, gameId] of (Object.keys(tableGames) as TableId[]).entries()) {
      if (platform.background.stopping.aborted) return;
      const latest = roundAt(gameId, platform.clock.now().getTime() - AGE + place * BETWEEN_TABLES);
      const count = PAST_ROUNDS[isBingoId(gameId) ? "bingo" : "table"];
      // A look at the table opens two rounds.
      for (let round = latest - count + 2; round <= latest; round += 2) {
        const then = at(platform, new Date(timesOf(gameId, round).opensAt));
        await readTable(then, [memberId], gameId);
        if (round === latest)
          await bet(then, memberId, gameId, tableGames[gameId].listing.minStake);
      }
      await runDueRounds(at(platform, new Date(timesOf(gameId, latest).paysAt)));
    }
    await runDueRounds(platform);
  },
};

async function bet(
  platform: Platform,
  memberId: bigint,
  gameId: TableId,
  stake: string,
): Promise<void> {
  const round = roundAt(gameId, platform.clock.now().getTime());
  const { spots } = mathsOf(gameId);
  const chips = [spots[0], spots.at(-1)].map((spot = "") => ({ spot, stake }));
  const order = { gameId, round, chips };
  const key = `demo ${gameId} ${round}`;
  const answer = await placeChips(platform, { memberId, sessionId: null }, order, key);
  // Another process, on the real clock, may have closed this past round.
  if (!isRefusal(answer) || answer.code !== "table_round_not_open") accepted(answer);
}
