import type { Outline, SheetOptions } from "#contract/admin/imports";
import { isRefusal, type Refusal } from "../refusal.ts";
import { cleanCell } from "./cells.ts";
import { findHeader, type Header, type Layout } from "./find-header.ts";
import { readGrids } from "./read-grids.ts";
import { refuse } from "./refusals.ts";

const MOST_BLANK_ROWS = 50_000;
const LONGEST_CELL = 2_000;
/** What UTF-8 looks like once it has been taken for Windows or Mac text. */
const GARBLED = /[ÃÂ][¡-¿‘’“”„‰‡]|â€|ï¿½|√[^\s\d]|\ufffd/;

export interface TableRow<Name extends string> {
  /** As a spreadsheet numbers it. */
  number: number;
  /** An empty cell is left out. */
  cells: Partial<Record<Name, string>>;
  /** Set when none of the cells can be trusted. */
  problem?: string;
}

interface TableFacts<Name extends string> {
  /** The file's own title for each column, which may name a time zone or a date order. */
  titles: Partial<Record<Name, string>>;
  /** The text above the titles. */
  heading: string;
  ignoredColumns: string[];
  outline: Outline;
}

export interface Table<Name extends string> extends TableFacts<Name> {
  rows: TableRow<Name>[];
}

export interface OpenTable<Name extends string> extends TableFacts<Name> {
  /** Throws a refusal at the place where the file cannot be read on. */
  everyRow(): AsyncIterable<TableRow<Name>>;
}

/** Reads a file whole. It is costly, so only a worker thread calls it. */
export async function readTable<Name extends string>(
  file: Uint8Array,
  layout: Layout<Name>,
  options: SheetOptions,
): Promise<Table<Name> | Refusal> {
  const table = await openTable(new Blob([file as Uint8Array<ArrayBuffer>]), layout, options);
  if (isRefusal(table)) return table;
  const { everyRow, ...facts } = table;
  return orRefusal(async () => {
    const rows: TableRow<Name>[] = [];
    for await (const row of everyRow()) rows.push(row);
    return { ...facts, rows };
  });
}

export function orRefusal<Value>(read: () => Promise<Value>): Promise<Value | Refusal> {
  return read().catch((error: unknown) => (isRefusal(error) ? error : Promise.reject(error)));
}

/** Opens a file as a spreadsheet or a person saved it. Title rows and blank rows are skipped. */
export async function openTable<Name extends string>(
  file: Blob,
  layout: Layout<Name>,
  options: SheetOptions,
): Promise<OpenTable<Name> | Refusal> {
  const grids = await readGrids(file, options.encoding);
  if (isRefusal(grids)) return grids;
  const header = findHeader(grids, layout, options);
  if (isRefusal(header)) return header;

  const { heading, outline } = header;
  const read = outline.columns.filter(({ place }) => place > 0);
  const titles = Object.fromEntries(
    read.map(({ name, place }) => [name, header.titles[place - 1]]),
  ) as Table<Name>["titles"];
  const ignoredColumns = header.titles.filter(
    (title, index) => title && !read.some(({ place }) => place === index + 1),
  );
  const everyRow = (): AsyncIterable<TableRow<Name>> => rowsBelow(header, layout.mostRows, options);
  return { everyRow, titles, heading, ignoredColumns, outline };
}

async function* rowsBelow<Name extends string>(
  header: Header<Name>,
  limit: number,
  options: SheetOptions,
): AsyncGenerator<TableRow<Name>> {
  const given = Object.entries(options.values ?? {}).map(([name, value]) => [
    name,
    cleanCell(value),
  ]);
  const values = Object.fromEntries(given.filter(([, value]) => value));
  const titleLine = header.titles.join();
  let [number, count] = [0, 0];
  for await (const raw of header.grid.everyRow()) {
    number += 1;
    const record = raw.map(cleanCell);
    const isData = number > header.index + 1 && record.some(Boolean) && record.join() !== titleLine;
    if (isData) count += 1;
    if (count > limit || number >= limit + MOST_BLANK_ROWS)
      throw refuse("csv_too_many_rows", { limit });
    if (isData) yield toRow(record, number, header, values);
  }
}

function toRow<Name extends string>(
  record: string[],
  number: number,
  header: Header<Name>,
  values: TableRow<Name>["cells"],
): TableRow<Name> {
  const cells = { ...values };
  for (const [name, [place = 0]] of header.places) {
    if (record[place - 1]) cells[name] = record[place - 1];
  }
  const problem = findStrayCells(record, header) ?? findDamage(Object.values(cells));
  return problem ? { number, cells: {}, problem } : { number, cells };
}

function findStrayCells(
  record: string[],
  { titles, places, grid }: Header<string>,
): string | undefined {
  // Only text can spill into the next column.
  if (!grid.delimiter) return undefined;
  const width = Math.max(titles.findLastIndex(Boolean) + 1, ...[...places.values()].flat());
  if (!record.slice(width).some(Boolean)) return undefined;
  return `It has more cells than the header. Put quotes around any value with a “${grid.delimiter}”.`;
}

function findDamage(cells: string[]): string | undefined {
  if (cells.some((cell) => cell.length > LONGEST_CELL))
    return `A cell has more than ${LONGEST_CELL} characters.`;
  const garbled = cells.find((cell) => GARBLED.test(cell));
  return (
    garbled &&
    `“${[...garbled].slice(0, 60).join("")}” has garbled letters: the file was read or saved in the wrong encoding. Correct the cell, or get the original file.`
  );
}
