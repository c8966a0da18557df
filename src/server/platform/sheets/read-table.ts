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

export interface Table<Name extends string> {
  rows: TableRow<Name>[];
  /** The file's own title for each column, which may name a time zone or a date order. */
  titles: Partial<Record<Name, string>>;
  /** The text above the titles. */
  heading: string;
  ignoredColumns: string[];
  outline: Outline;
}

/**
 * Reads a file as a spreadsheet or a person saved it. Title rows and blank rows are skipped.
 * It is costly, so only a worker thread calls it.
 */
export async function readTable<Name extends string>(
  file: Uint8Array,
  layout: Layout<Name>,
  options: SheetOptions,
): Promise<Table<Name> | Refusal> {
  const grids = await readGrids(file, options.encoding);
  if (isRefusal(grids)) return grids;
  const header = findHeader(grids, layout, options);
  if (isRefusal(header)) return header;
  const mostRecords = layout.mostRows + MOST_BLANK_ROWS;
  const records = header.grid.firstRows(mostRecords);
  if (isRefusal(records)) return records;

  const given = Object.entries(options.values ?? {}).map(([name, value]) => [
    name,
    cleanCell(value),
  ]);
  const values = Object.fromEntries(given.filter(([, value]) => value));
  const titleLine = header.titles.join();
  const rows = records.flatMap((raw, index) => {
    const record = raw.map(cleanCell);
    const isData = index > header.index && record.some(Boolean) && record.join() !== titleLine;
    return isData ? [toRow(record, index + 1, header, values)] : [];
  });
  if (rows.length > layout.mostRows || records.length === mostRecords) {
    return refuse("csv_too_many_rows", { limit: layout.mostRows });
  }

  const { heading, outline } = header;
  const read = outline.columns.filter(({ place }) => place > 0);
  const titles = Object.fromEntries(
    read.map(({ name, place }) => [name, header.titles[place - 1]]),
  );
  const ignoredColumns = header.titles.filter(
    (title, index) => title && !read.some(({ place }) => place === index + 1),
  );
  return { rows, titles: titles as Table<Name>["titles"], heading, ignoredColumns, outline };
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
    `“${garbled.slice(0, 60)}” has garbled letters: the file was read or saved in the wrong encoding. Correct the cell, or get the original file.`
  );
}
