import { sql } from "kysely";
import { memberCaller, openBooks } from "#modules/base/ledger";
import { column, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { closeRounds, type Ending } from "../close-rounds.ts";
import { reverseRounds } from "../reverse-rounds.ts";
import type { Round } from "../store.ts";
import { forgetSetAside, type Place, readSetAside, setBetsAside } from "./set-aside.ts";
import type { ChangedBet, JudgedBet, Occasion, Settler, WaitingBet } from "./settler.ts";

/** Their wallets are locked together, so other bets never wait for more than this many. */
const BETS_A_STEP = 250;

type OutdatedTest = Settler<Occasion, WaitingBet, JudgedBet>["isOutdated"];

/** "soon" and "later" wait only for wallets that are held: briefly so far, or for long. */
export type Progress = "finished" | "more" | "soon" | "later";

/**
 * Brings an occasion's next bets into line with its result. Progress commits with the payments, so
 * after a crash it resumes where it was. A bet whose wallet is held is set aside and come back to.
 */
export async function takeStep<
  Due extends Occasion,
  Bet extends WaitingBet,
  Judged extends JudgedBet,
>(platform: Platform, tx: Tx, settler: Settler<Due, Bet, Judged>, id: bigint): Promise<Progress> {
  const place = { settler: settler.name, occasionId: id };
  const occasion = await settler.lock(platform, tx, id);
  if (!occasion) {
    await forgetSetAside(tx, place, []);
    return "finished";
  }
  const next = await settler.nextBets(tx, occasion, BETS_A_STEP);
  const isLast = next.length < BETS_A_STEP;
  const bets = isLast ? [...(await findSetAside(tx, settler, occasion, place)), ...next] : next;

  // Before judging, since a bet's other results may be settling too.
  const books = await openBooks(tx, column(bets, "memberId"), platform.clock, "skip");
  const free = bets.filter(({ memberId }) => books.has(memberId));
  const judged = free.length > 0 ? await settler.judge(tx, occasion, free) : [];
  const changed = await pay(
    platform,
    tx,
    occasion,
    await findChanges(tx, judged, settler.isOutdated),
  );
  if (settler.tellsLosers) {
    // PostgreSQL drops the repeats, for those whom the payment has told already.
    const members = changed.map(({ before }) => memberCaller(before.memberId));
    await announce(platform, tx, members, "wallet");
  }
  await forgetSetAside(tx, place, column(free, "id"));
  await setBetsAside(
    tx,
    place,
    column(
      bets.filter(({ memberId }) => !books.has(memberId)),
      "id",
    ),
  );

  const [aside] = isLast ? await readSetAside(tx, place, 1) : [];
  const doneThrough = next.at(-1)?.id ?? occasion.doneThrough;
  await settler.save(tx, occasion, { changed, doneThrough, isFinished: isLast && !aside });
  if (!isLast) return "more";
  if (!aside) return "finished";
  return aside.isNew ? "soon" : "later";
}

/** One that a correction has put ahead again comes in its turn. */
async function findSetAside<Due extends Occasion, Bet extends WaitingBet>(
  tx: Tx,
  settler: Pick<Settler<Due, Bet, JudgedBet>, "nextBets">,
  occasion: Due,
  place: Place,
): Promise<Bet[]> {
  const bets: Bet[] = [];
  for (const { betId } of await readSetAside(tx, place, BETS_A_STEP)) {
    if (betId > occasion.doneThrough) continue;
    bets.push(...(await settler.nextBets(tx, { ...occasion, doneThrough: betId - 1n }, 1)));
  }
  return bets;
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
