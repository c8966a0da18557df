import { openBooks, underWalletLock } from "#modules/base/ledger";
import { offeredGames } from "#modules/people/catalogue";
import { DAY, shifted } from "#platform/clock";
import type { Sql, Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { stepGameIds } from "../registry.ts";
import { endRound, mathsOfRound, playSoFar } from "./open-round.ts";
import { findOpenRounds, type OpenRound } from "./store.ts";

const LONGEST_IDLE = DAY;
const MOST_ENDED_A_RUN = 1_000;

/** For members who may no longer play. */
export async function endRoundsOf(platform: Platform, tx: Tx, memberIds: bigint[]): Promise<void> {
  await openBooks(tx, memberIds, platform.clock);
  for (const round of await findOpenRounds(tx, memberIds)) {
    await makeDefaultMove(platform, tx, round);
  }
}

export function endIdleRounds(platform: Platform): Promise<void> {
  const idleSince = shifted(platform.clock.now(), -LONGEST_IDLE);
  return endRounds(platform, (rounds) => rounds.where("movedAt", "<=", idleSince));
}

/** A game that is no longer offered has no screen on which to finish its rounds. */
export function endWithdrawnRounds(platform: Platform, memberId?: bigint): Promise<void> {
  const offered = offeredGames(platform)
    .select("games.gameId")
    .where("games.gameId", "in", stepGameIds);
  return endRounds(platform, (rounds) => {
    const withdrawn = rounds.where("rounds.gameId", "not in", offered);
    return memberId ? withdrawn.where("memberId", "=", memberId) : withdrawn;
  });
}

function roundsWithMoves(db: Sql) {
  return db
    .selectFrom("roundMoves")
    .innerJoin("rounds", "rounds.id", "roundMoves.roundId")
    .select(["roundId", "memberId"]);
}

type Rounds = ReturnType<typeof roundsWithMoves>;

async function endRounds(platform: Platform, choose: (rounds: Rounds) => Rounds): Promise<void> {
  const chosen = choose(roundsWithMoves(platform.db)).orderBy("movedAt").limit(MOST_ENDED_A_RUN);
  for (const { roundId, memberId } of await chosen.execute()) {
    await underWalletLock(platform, memberId, async ({ tx }) => {
      const again = choose(roundsWithMoves(tx)).where("roundId", "=", roundId);
      if (!(await again.executeTakeFirst())) return;
      const round = (await findOpenRounds(tx, [memberId])).find(({ id }) => id === roundId);
      // A round that staff voided is closed, but its moves are still here.
      if (round) await makeDefaultMove(platform, tx, round);
      else await tx.deleteFrom("roundMoves").where("roundId", "=", roundId).execute();
    });
  }
}

async function makeDefaultMove(platform: Platform, tx: Tx, round: OpenRound): Promise<void> {
  const move = mathsOfRound(round).defaultMove(round.moves);
  if (move === "refund") return endRound(platform, tx, round.id, move);

  const moves = [...round.moves, move];
  const { outcome, payout } = await playSoFar(platform, tx, { ...round, moves });
  if (payout === undefined) throw new Error(`The default move did not end round ${round.id}`);
  await endRound(platform, tx, round.id, { outcome, payout });
}
