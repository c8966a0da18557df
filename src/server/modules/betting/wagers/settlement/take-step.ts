import { sql } from "kysely";
import { openBooks } from "#modules/base/ledger";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { closeRounds, type Ending } from "../close-rounds.ts";
import { reverseRounds } from "../reverse-rounds.ts";
import type { Round } from "../store.ts";
import type { ChangedBet, JudgedBet, Occasion, Settler, WaitingBet } from "./settler.ts";

/** Their wallets are locked together, so other bets never wait for more than this many. */
const BETS_A_STEP = 250;

type OutdatedTest = Settler<Occasion, WaitingBet, JudgedBet>["isOutdated"];

/**
 * Brings an occasion's next bets into line with its result, and says whether none is left.
 * Progress commits with the payments, so after a crash it resumes where it was.
 */
export async function takeStep<
  Due extends Occasion,
  Bet extends WaitingBet,
  Judged extends JudgedBet,
>(platform: Platform, tx: Tx, settler: Settler<Due, Bet, Judged>, id: bigint): Promise<boolean> {
  const occasion = await settler.lock(platform, tx, id);
  if (!occasion) return true;
  const bets = await settler.nextBets(tx, occasion, BETS_A_STEP);

  let changed: ChangedBet<Judged>[] = [];
  if (bets.length > 0) {
    // All at once, or two steps could deadlock. And before judging: a bet's other results may be settling too.
    await openBooks(tx, column(bets, "memberId"), platform.clock);
    const judged = await settler.judge(tx, occasion, bets);
    changed = await pay(platform, tx, occasion, await findChanges(tx, judged, settler.isOutdated));
  }

  const isFinished = bets.length < BETS_A_STEP;
  const doneThrough = bets.at(-1)?.id ?? occasion.doneThrough;
  await settler.save(tx, occasion, { changed, doneThrough, isFinished });
  return isFinished;
}

async function findChanges<Judged extends JudgedBet>(
  tx: Tx,
  bets: Judged[],
  isOutdated: OutdatedTest,
): Promise<ChangedBet<Judged>[]> {
  const rows = await tx
    .selectFrom("rounds")
    .selectAll()
    .where(sql<boolean>`id = any(${column(bets, "roundId")}::bigint[])`)
    .execute();
  const rounds = new Map(rows.map((round) => [round.id, round]));
  return bets.flatMap((bet) => {
    const before = rounds.get(bet.roundId);
    if (!before) throw new Error(`There is no round ${bet.roundId} to settle`);
    return disagrees(before, bet, isOutdated) ? [{ bet, before, roundId: before.id }] : [];
  });
}

/** A bet that was refunded or voided stays so. */
function disagrees(round: Round, { ending }: JudgedBet, isOutdated: OutdatedTest): boolean {
  if (round.status === "open") return ending !== "open";
  if (round.status !== "settled") return false;
  if (typeof ending === "string") return true;
  return ending.payout !== round.payout || isOutdated?.(round, ending) === true;
}

async function pay<Judged extends JudgedBet>(
  platform: Platform,
  tx: Tx,
  occasion: Occasion,
  changes: ChangedBet<Judged>[],
): Promise<ChangedBet<Judged>[]> {
  const reopened = await reopen(platform, tx, occasion, column(changes, "before"));
  const moved = changes.map((change) => ({
    ...change,
    roundId: reopened.get(change.roundId) ?? change.roundId,
  }));
  const endings = new Map<bigint, Ending>();
  for (const { roundId, bet } of moved) {
    if (bet.ending !== "open") endings.set(roundId, bet.ending);
  }
  if (endings.size > 0) await closeRounds(platform, tx, endings);
  return moved;
}

async function reopen(
  platform: Platform,
  tx: Tx,
  { correction }: Occasion,
  rounds: Round[],
): Promise<Map<bigint, bigint>> {
  const settled = rounds.filter((round) => round.status === "settled");
  if (settled.length === 0) return new Map();
  if (!correction) throw new Error("Settled bets would change without a correction");
  return reverseRounds(platform, tx, column(settled, "id"), correction);
}
