import type { DateOrder, RowNote } from "#contract/admin/imports";
import { toFailure } from "#platform/http/send-refusal";
import { inTurns } from "#platform/in-turns";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { orderShownBy, settleDateOrder } from "#platform/sheets/dates";
import { type FixtureTable, readRow, startCellsOf, zoneOfSheet } from "./fixture-sheet.ts";
import { type Draft, readListing } from "./read-listing.ts";
import { matchKeyOf } from "./rules.ts";
import type { Listing } from "./store.ts";

export interface SheetMatch {
  /** Its first row. */
  row: number;
  matchKey: string;
  draft: Draft;
  listing: Listing;
}

/** Rows of one match are joined, so that it can have several lines. */
export async function readMatches(
  { config: { timeZone, currency }, clock }: Platform,
  table: FixtureTable,
  chosenOrder: DateOrder | undefined,
): Promise<{ matches: SheetMatch[]; problems: RowNote[] } | Refusal> {
  const zone = zoneOfSheet(table, timeZone);
  if (isRefusal(zone)) return zone;
  const order = chosenOrder ?? (await findDateOrder(table));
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

  const problems: RowNote[] = [];
  for await (const row of inTurns(table.rows)) {
    const typed = readRow(row, zone, order);
    const message = typeof typed === "string" ? typed : add(row.number, typed);
    if (message) problems.push({ row: row.number, message });
  }
  return { matches: [...matches.values()], problems };
}

/** A market that a later row repeats exactly, as filling a column down does, counts once. */
function withMarketsOf(draft: Draft, later: Draft): Draft {
  const all = [...draft.markets, ...later.markets];
  const distinct = new Map(all.map((market) => [JSON.stringify(market), market]));
  return { ...draft, markets: [...distinct.values()] };
}

async function findDateOrder({ rows, titles }: FixtureTable): Promise<DateOrder | undefined> {
  const shown = new Set<DateOrder | undefined>();
  for await (const row of inTurns(rows)) shown.add(orderShownBy(startCellsOf(row)[0] ?? ""));
  return settleDateOrder(shown, titles.date ?? titles.starts);
}
