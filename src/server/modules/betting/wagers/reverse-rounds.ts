import { type Books, openBooks, saveAndAnnounce } from "#modules/base/ledger";
import { followBonusBets } from "#modules/betting/bonuses";
import { countReversedBets } from "#modules/people/protection";
import { column, type Tx } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { reversalLines } from "./rules.ts";
import { findRounds, insertReplacements, markReversed, type Round } from "./store.ts";
import { returnWithheld } from "./withholding.ts";

export interface Grounds {
  reason: string;
  author: string;
}

/**
 * Takes back what settled rounds paid, in the caller's transaction; money already spent becomes
 * a debt. Each is kept as reversed, and its stake moves to a new open round, which the caller
 * settles again or refunds with `closeRounds`. Gives each new round's id by the old one's.
 */
export async function reverseRounds(
  platform: Platform,
  tx: Tx,
  ids: bigint[],
  grounds: Grounds,
): Promise<Map<bigint, bigint>> {
  const found = await findRounds(tx, ids, "settled");
  if (found.length === 0) return new Map();
  const books = await openBooks(tx, column(found, "memberId"), platform.clock);
  // Read again under the wallet locks: another process may have reversed some meanwhile.
  const rounds = await findRounds(tx, column(found, "id"), "settled");
  // The share of a bonus that has ended went back to the house, so the house gives it up again.
  const returns = rounds.map((round) => ({ ...round, amount: -round.bonusPayout }));
  await followBonusBets(books, returns, "reopened");
  const roundIds = column(rounds, "id");
  await returnWithheld(books, roundIds);
  for (const round of rounds) takeBack(books, round, grounds);

  await markReversed(tx, roundIds, books.now);
  await countReversedBets(platform, tx, rounds, books.now);
  await saveAndAnnounce(platform, books);
  await publish(tx, "rounds.reversed", { roundIds: roundIds.map(String) });
  return insertReplacements(tx, roundIds);
}

function takeBack(books: Books, round: Round, grounds: Grounds): void {
  const lines = reversalLines(round, books.wallet(round.memberId));
  books.postCovered({ kind: "reversal", reference: `round:${round.id}`, lines, ...grounds });
}
