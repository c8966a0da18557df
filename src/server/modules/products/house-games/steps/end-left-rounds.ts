import { openBooks, underWalletLock } from "#modules/base/ledger";
import { DAY, shifted } from "#platform/clock";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { endRound, gameOfRound, playSoFar } from "./open-round.ts";
import { findOpenRounds, type OpenRound } from "./store.ts";

const LONGEST_IDLE = DAY;
const MOST_ENDED_A_RUN = 1_000;

/** Ends a round by its game's default move when its player has left it, or may no longer play. */
export function endLeftRounds(platform: Platform): void {
  platform.jobs.schedule("end-idle-rounds", "*/5 * * * *", () => endIdleRounds(platform));

  platform.outbox.consume("member.excluded", async (tx, events) => {
    const memberIds = events.map((event) => BigInt(event.memberId));
    await openBooks(tx, memberIds, platform.clock);
    for (const round of await findOpenRounds(tx, memberIds)) {
      await makeDefaultMove(platform, tx, round);
    }
  });
}

async function endIdleRounds(platform: Platform): Promise<void> {
  const { db, clock } = platform;
  const idleSince = shifted(clock.now(), -LONGEST_IDLE);
  const idle = await db
    .selectFrom("roundMoves")
    .innerJoin("rounds", "rounds.id", "roundMoves.roundId")
    .select(["roundId", "memberId"])
    .where("movedAt", "<=", idleSince)
    .orderBy("movedAt")
    .limit(MOST_ENDED_A_RUN)
    .execute();

  for (const { roundId, memberId } of idle) {
    await underWalletLock(platform, memberId, async ({ tx }) => {
      const round = (await findOpenRounds(tx, [memberId])).find(({ id }) => id === roundId);
      // A round that staff voided is closed, but its moves are still here.
      if (!round) await tx.deleteFrom("roundMoves").where("roundId", "=", roundId).execute();
      else if (round.movedAt <= idleSince) await makeDefaultMove(platform, tx, round);
    });
  }
}

async function makeDefaultMove(platform: Platform, tx: Tx, round: OpenRound): Promise<void> {
  const move = gameOfRound(round).defaultMove(round.moves);
  if (move === "refund") return endRound(platform, tx, round.id, move);

  const moves = [...round.moves, move];
  const { outcome, payout } = await playSoFar(platform, tx, { ...round, moves });
  if (payout === undefined) throw new Error(`The default move did not end round ${round.id}`);
  await endRound(platform, tx, round.id, { outcome, payout });
}
