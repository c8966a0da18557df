import type { DateOrder } from "#contract/admin/imports";
import type { TypedMarket } from "#contract/admin/sports";
import { showHundredths } from "#maths/hundredths";
import { MARKET_KINDS, type MarketKind, type Side, type Sport } from "#maths/sports/markets";
import type { Refusal } from "#platform/refusal";
import { foldLabel, Unreadable } from "#platform/sheets/cells";
import type { Layout } from "#platform/sheets/find-header";
import { readMoment, writeMoment } from "#platform/sheets/moments";
import type { Table, TableRow } from "#platform/sheets/read-table";
import { readZone, zoneInHeading, zoneInTitle } from "#platform/sheets/zones";
import { sportName } from "./line-up.ts";
import type { Draft } from "./read-listing.ts";
import { refuse } from "./refusals.ts";
import { byMarket } from "./rules.ts";
import type { Listing } from "./store.ts";

const columns = {
  sport: ["Sport"],
  league: ["League", "Competition", "Tournament"],
  home: ["Home", "Home team", "Team 1"],
  away: ["Away", "Away team", "Team 2"],
  starts: ["Starts", "Starts at", "Start", "Kick-off", "Tip-off", "Date and time", "Date time"],
  date: ["Date", "Match date", "Game date", "Start date"],
  time: ["Time", "Start time", "Kick-off time", "Match time", "Game time"],
  half: ["AM or PM", "AM/PM"],
  zone: ["Time zone", "Zone", "TZ"],
  homeOdds: ["Home odds", "1"],
  drawOdds: ["Draw odds", "Draw", "X"],
  awayOdds: ["Away odds", "2"],
  handicap: ["Handicap", "Home handicap", "Spread"],
  handicapHome: ["Handicap home odds", "Handicap home"],
  handicapAway: ["Handicap away odds", "Handicap away"],
  total: ["Total", "Total line"],
  over: ["Over odds", "Over"],
  under: ["Under odds", "Under"],
} as const;

type Column = keyof typeof columns;
export type SheetRow = TableRow<Column>;

export type FixtureTable = Table<Column>;

const START_COLUMNS = ["date", "starts", "time"] as const;

export const fixtureSheet: Layout<Column> = {
  columns,
  lesserTitles: { away: ["Visitor", "Visitors"] },
  needs: [["home"], ["away"], ["starts", "date"], ["sport"], ["league"]],
  mostRows: 10_000,
};

const marketColumns: Record<MarketKind, { line?: Column; odds: Partial<Record<Side, Column>> }> = {
  winner: { odds: { home: "homeOdds", draw: "drawOdds", away: "awayOdds" } },
  handicap: { line: "handicap", odds: { home: "handicapHome", away: "handicapAway" } },
  total: { line: "total", odds: { over: "over", under: "under" } },
};

const sportsByName = new Map<string, Sport>([
  ["basketball", "basketball"],
  ["football", "football"],
  ["soccer", "football"],
  ["boxing", "boxing"],
  ["esports", "esports"],
  ["esport", "esports"],
]);

export function startCellsOf({ cells }: SheetRow): string[] {
  const given = START_COLUMNS.flatMap((name) => cells[name] ?? []);
  return cells.half ? [...given.slice(0, -1), `${given.at(-1)} ${cells.half}`] : given;
}

/** The zone that the titles or the lines above them name, for rows that name none themselves. */
export function zoneOfSheet(
  { titles, heading, rows, outline }: FixtureTable,
  siteZone: string,
): string | Refusal {
  const inTitles = START_COLUMNS.flatMap((name) => zoneInTitle(titles[name] ?? "") ?? []);
  const notes = inTitles.length > 0 ? inTitles : [zoneInHeading(heading) ?? []].flat();
  if (notes.length === 0 || rows.every(({ cells, problem }) => cells.zone || problem))
    return siteZone;
  const [zone, ...rivals] = new Set(notes.map(readZone));
  if (zone && rivals.length === 0) return zone;
  const unclear = refuse("fixture_zone_unclear", { zone: notes.join("” and “") });
  return unclear.with({ outline: JSON.stringify(outline) });
}

/** Gives what the row says, or why it cannot be read. */
export function readRow(row: SheetRow, timeZone: string, order?: DateOrder): Draft | string {
  if (row.problem) return row.problem;
  const { sport: typedSport = "", league = "", home = "", away = "" } = row.cells;
  const sport = sportsByName.get(foldLabel(typedSport));
  if (!sport) return `The sport “${typedSport}” must be basketball, football, boxing or e-sports.`;
  const zone = row.cells.zone ? readZone(row.cells.zone) : timeZone;
  if (!zone)
    return `The time zone “${row.cells.zone}” is not clear; write it like Asia/Manila or GMT+8.`;
  const start = startCellsOf(row);
  const startsAt = readMoment(start, zone, order);
  if (startsAt instanceof Unreadable) return `The start “${start.join(" ")}” ${startsAt.problem}.`;
  const markets = MARKET_KINDS.flatMap((kind) => marketIn(row, kind));
  return { sport, league, home, away, startsAt, markets };
}

function marketIn({ cells }: SheetRow, kind: MarketKind): TypedMarket[] {
  const layout = marketColumns[kind];
  const line = (layout.line && cells[layout.line]) ?? "";
  const odds = Object.entries(layout.odds).flatMap(([side, name]) =>
    cells[name] && cells[name] !== "-" ? [[side, cells[name]]] : [],
  );
  const isGiven = odds.length > 0 || !["", "-"].includes(line);
  return isGiven ? [{ kind, line, odds: Object.fromEntries(odds) }] : [];
}

const written = (Object.keys(columns) as Column[]).filter(
  (name) => !["date", "time", "half", "zone"].includes(name),
);
export const sheetTitles = written.map((name) => columns[name][0]);

/** A match takes one more row for each further line. */
export function writeRows(listing: Listing, timeZone: string): string[][] {
  const { league, home, away } = listing;
  const starts = writeMoment(listing.startsAt, timeZone);
  const facts = { sport: sportName(listing.sport), league, home, away, starts };
  const rows: SheetRow["cells"][] = [];
  for (const kind of MARKET_KINDS) {
    const { line, odds } = marketColumns[kind];
    const markets = byMarket(listing.prices.filter((price) => price.kind === kind));
    for (const [index, market] of markets.entries()) {
      const prices = market.map((price) => [odds[price.side], showHundredths(price.odds)]);
      const cells = Object.fromEntries(line ? [[line, String(market[0].line)], ...prices] : prices);
      rows[index] = { ...facts, ...rows[index], ...cells };
    }
  }
  return rows.map((cells) => written.map((name) => cells[name] ?? ""));
}
