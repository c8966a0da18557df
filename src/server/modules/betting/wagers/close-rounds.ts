import { type Books, openBooks, saveAndAnnounce } from "#modules/base/ledger";
import { followBonusBets } from "#modules/betting/bonuses";
import { countEndedBets } from "#modules/people/protection";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Result } from "./product.ts";
import { publishSettled } from "./publish-settled.ts";
import { bonusPartOfPayout, cashOutLines, refundLines, settlementLines } from "./rules.ts";
import { type ClosedRound, findRounds, type Round, saveClosedRounds } from "./store.ts";

/** How an open bet ends. */
export type Ending = Result | "refund";

/**
 * Settles or refunds open bets in the caller's transaction, and gives the ids that it closed.
 * The round is its own retry key: one that is closed already is left as it is.
 */
export async function closeRounds(
  platform: Platform,
  tx: Tx,
  endings: Map<bigint, Ending>,
): Promise<bigint[]> {
  const open = await findRounds(tx, [...endings.keys()], "open");
  const books = await openBooks(tx, column(open, "memberId"), platform.clock);
  // Read again under the wallet locks: another process may have closed some meanwhile.
  const stillOpen = await findRounds(tx, column(open, "id"), "open");
  const closed = stillOpen.map((round) => close(books, round, endings.get(round.id) ?? "refund"));

  const returns = closed.map((round) => ({
    ...round,
    amount: round.status === "refunded" ? round.bonusStake : round.bonusPayout,
  }));
  await followBonusBets(books, returns, "closed");
  await saveClosedRounds(tx, closed, books.now);
  await countEndedBets(platform, tx, closed, books.now);
  await saveAndAnnounce(platform, books);
  await publishSettled(tx, closed);
  return column(closed, "id");
}

function close(books: Books, round: Round, ending: Ending): ClosedRound {
  const reference = `round:${round.id}`;
  if (ending === "refund") {
    books.postCovered({ kind: "refund", reference, lines: refundLines(round) });
    return { ...round, status: "refunded" };
  }
  const { payout, outcome, atRisk, wagered = null } = ending;
  const lines = wagered === null ? settlementLines(round, payout) : cashOutLines(round, payout);
  books.postCovered({ kind: "settlement", reference, lines });
  const bonusPayout = bonusPartOfPayout(round, payout);
  return { ...round, status: "settled", payout, bonusPayout, outcome, wagered, atRisk };
}
