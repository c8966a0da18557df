import type { StatementOptions } from "#contract/admin/bank-statements";
import type { RowNote } from "#contract/admin/imports";
import type { Money } from "#maths/money";
import { dayOf } from "#platform/calendar";
import { inTurns } from "#platform/in-turns";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { foldLabel } from "#platform/sheets/cells";
import { orderShownBy, settleDateOrder } from "#platform/sheets/dates";
import { withTable } from "#platform/sheets/read-off-thread";
import { zoneInHeading, zoneInTitle } from "#platform/sheets/zones";
import { hashToken } from "#platform/tokens";
import { bareReference } from "../rules.ts";
import type { LineFacts, SavedLayout } from "./lines.ts";
import { type Reading, readRow, type StatementTable, statementSheet } from "./statement-sheet.ts";

export interface Statement extends Pick<StatementTable, "outline" | "ignoredColumns"> {
  lines: (LineFacts & { row: number; fingerprint: string })[];
  outgoing: { reference: string; amount: Money }[];
  skipped: number;
  problems: RowNote[];
  layout: SavedLayout;
}

/** Reads a file as its account's last one was read, if the two have the same titles. */
export async function readStatement(
  platform: Platform,
  file: Uint8Array,
  options: StatementOptions,
  saved: SavedLayout | undefined,
): Promise<Statement | Refusal> {
  if (saved) {
    const asBefore = {
      ...options,
      encoding: options.encoding ?? saved.encoding,
      columns: { ...saved.columns, ...options.columns },
      values: { ...saved.values, ...options.values },
    };
    const statement = await withTable(file, statementSheet, asBefore, async (table) =>
      hasTitles(table, saved) ? readRows(platform, table, asBefore, saved) : undefined,
    );
    if (statement && !isRefusal(statement)) return statement;
  }
  return withTable(file, statementSheet, options, (table) => readRows(platform, table, options));
}

function hasTitles({ outline }: StatementTable, { titles }: SavedLayout): boolean {
  return outline.titles.map(foldLabel).join() === titles.map(foldLabel).join();
}

function readingOf(
  { config, clock }: Platform,
  { rows, titles, heading }: StatementTable,
  options: StatementOptions,
  saved?: SavedLayout,
): Reading {
  const shown = new Set(rows.map(({ cells }) => orderShownBy(cells.date ?? "")));
  const named =
    zoneInTitle(titles.time ?? "") ?? zoneInTitle(titles.date ?? "") ?? zoneInHeading(heading);
  return {
    currency: config.currency,
    zone: named ?? config.timeZone,
    siteZone: config.timeZone,
    dateOrder: options.dateOrder ?? settleDateOrder(shown, titles.date) ?? saved?.dateOrder,
    now: clock.now(),
    hasStatuses: titles.status !== undefined,
    hasDebits: titles.debit !== undefined,
  };
}

async function readRows(
  platform: Platform,
  table: StatementTable,
  options: StatementOptions,
  saved?: SavedLayout,
): Promise<Statement> {
  const { outline, ignoredColumns } = table;
  const reading = readingOf(platform, table, options, saved);
  const layout = layoutOf(table, options, reading);
  const statement: Statement = {
    lines: [],
    outgoing: [],
    skipped: 0,
    problems: [],
    layout,
    outline,
    ignoredColumns,
  };
  const fingerprintOf = fingerprinter(reading.siteZone);
  for await (const { number: row, cells, problem } of inTurns(table.rows)) {
    const read = problem ?? readRow(cells, reading);
    if (typeof read === "string") {
      statement.problems.push({ row, message: read });
    } else if (read.kind === "in") {
      statement.lines.push({ ...read.line, row, fingerprint: fingerprintOf(read.line) });
    } else {
      statement.skipped += 1;
      if (read.kind === "out" && read.reference)
        statement.outgoing.push({ reference: bareReference(read.reference), amount: read.amount });
    }
  }
  return statement;
}

function layoutOf(
  { outline }: StatementTable,
  { encoding, values }: StatementOptions,
  { dateOrder }: Reading,
): SavedLayout {
  const columns = Object.fromEntries(outline.columns.map(({ name, place }) => [name, place]));
  // Of the values given for every row, only a zone holds for the next file too.
  const lasting = values?.zone ? { zone: values.zone } : undefined;
  return { titles: outline.titles, columns, values: lasting, encoding, dateOrder };
}

/** Lines that look alike within one file are counted, so that each is kept, and kept once. */
function fingerprinter(timeZone: string): (line: LineFacts) => string {
  const seen = new Map<string, number>();
  return ({ reference, amount, arrivedAt }) => {
    const which = reference
      ? `${bareReference(reference)} ${dayOf(arrivedAt, timeZone)}`
      : arrivedAt.toISOString();
    const look = `${which} ${amount}`;
    seen.set(look, (seen.get(look) ?? 0) + 1);
    return hashToken(`${look} ${seen.get(look)}`);
  };
}
