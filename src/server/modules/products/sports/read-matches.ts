import { type DateOrder, findDateOrder } from "#platform/csv/dates";
import { toFailure } from "#platform/http/send-refusal";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { readRow, type SheetRow, startCellOf } from "./fixture-sheet.ts";
import { type Draft, readListing } from "./read-listing.ts";
import { matchKeyOf } from "./rules.ts";
import type { Listing } from "./store.ts";

export interface Problem {
  row: number;
  message: string;
}

export interface SheetMatch {
  /** Its first row. */
  row: number;
  matchKey: string;
  draft: Draft;
  listing: Listing;
}

/** Rows of one match are joined, so that it can have several lines. */
export function readMatches(
  { config: { timeZone, currency }, clock }: Platform,
  rows: SheetRow[],
  chosenOrder: DateOrder | undefined,
): { matches: SheetMatch[]; problems: Problem[] } {
  const order = chosenOrder ?? findDateOrder(rows.map(startCellOf));
  const matches = new Map<string, SheetMatch>();

  function add(row: number, typed: Draft): string | undefined {
    const matchKey = matchKeyOf(typed, timeZone);
    const earlier = matches.get(matchKey);
    if (earlier && earlier.draft.startsAt.getTime() !== typed.startsAt.getTime()) {
      return `Row ${earlier.row} has the same match at another time that day.`;
    }
    const draft = earlier ? withMarketsOf(earlier.draft, typed) : typed;
    const listing = readListing(draft, clock.now(), timeZone);
    if (isRefusal(listing)) return toFailure(listing, currency).message;
    matches.set(matchKey, { row: earlier?.row ?? row, matchKey, draft, listing });
    return undefined;
  }

  const problems = rows.flatMap((row) => {
    const typed = readRow(row, timeZone, order);
    const message = typeof typed === "string" ? typed : add(row.number, typed);
    return message ? [{ row: row.number, message }] : [];
  });
  return { matches: [...matches.values()], problems };
}

/** A market that a later row repeats exactly, as filling a column down does, counts once. */
function withMarketsOf(draft: Draft, later: Draft): Draft {
  const all = [...draft.markets, ...later.markets];
  const distinct = new Map(all.map((market) => [JSON.stringify(market), market]));
  return { ...draft, markets: [...distinct.values()] };
}
