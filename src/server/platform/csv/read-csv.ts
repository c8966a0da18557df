import { CsvError, type Options, parse } from "csv-parse/sync";
import { isRefusal, type Refusal } from "../refusal.ts";
import { cleanCell, foldLabel } from "./cells.ts";
import { decodeText } from "./decode.ts";
import { refuse } from "./refusals.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN = 20;
const MOST_BLANK_ROWS = 50_000;

const lenient: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
};

export interface CsvLayout<Name extends string> {
  /** Each column's title, then other titles that mean the same. */
  columns: Record<Name, readonly [string, ...string[]]>;
  /** The column by which the header is found. */
  key: NoInfer<Name>;
  mostRows: number;
}

export interface CsvRow<Name extends string> {
  /** As a spreadsheet numbers it. */
  number: number;
  /** An empty cell is left out. */
  cells: Partial<Record<Name, string>>;
  /** Set when the cells do not line up with the header, so that none can be trusted. */
  problem?: string;
}

export interface CsvTable<Name extends string> {
  rows: CsvRow<Name>[];
  ignoredColumns: string[];
}

interface Header<Name extends string> {
  delimiter: string;
  index: number;
  titles: string[];
  names: (Name | undefined)[];
}

/** Reads a file as a spreadsheet or a person saved it. Title rows and blank rows are skipped. */
export function readCsv<Name extends string>(
  file: Uint8Array,
  layout: CsvLayout<Name>,
): CsvTable<Name> | Refusal {
  const text = decodeText(file);
  if (isRefusal(text)) return text;
  const header = findHeader(text, layout);
  if (isRefusal(header)) return header;
  const mostRecords = layout.mostRows + MOST_BLANK_ROWS;
  const records = parseRecords(text, header.delimiter, mostRecords);
  if (isRefusal(records)) return records;

  const rows = records.flatMap((record, index) => {
    const isFilled = index > header.index && record.some(Boolean);
    const repeatsHeader = record.join() === header.titles.join();
    return isFilled && !repeatsHeader ? [toRow(record, index + 1, header)] : [];
  });
  if (rows.length > layout.mostRows || records.length === mostRecords) {
    return refuse("csv_too_many_rows", { limit: layout.mostRows });
  }
  const ignoredColumns = header.titles.filter((title, index) => title && !header.names[index]);
  return { rows, ignoredColumns };
}

function parseRecords(text: string, delimiter: string, most: number): string[][] | Refusal {
  try {
    const options = { ...lenient, delimiter, to: most, ltrim: delimiter !== "\t" };
    return parse(text, options).map((record) => record.map(cleanCell));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuse("csv_unclosed_quote", { row: Number(error.records) + 1 });
  }
}

/** The header is the row, under whichever delimiter, that names the most columns. */
function findHeader<Name extends string>(
  text: string,
  { columns, key }: CsvLayout<Name>,
): Header<Name> | Refusal {
  const spellings = (Object.keys(columns) as Name[]).flatMap((name) =>
    columns[name].map((title) => [foldLabel(title), name] as const),
  );
  const nameOf = new Map(spellings);
  const attempts = DELIMITERS.map((delimiter) => ({
    delimiter,
    records: parseRecords(text, delimiter, HEADER_WITHIN),
  }));
  const candidates = attempts.flatMap(({ delimiter, records }) =>
    (isRefusal(records) ? [] : records).map((titles, index) => {
      const names = titles.map((title) => nameOf.get(foldLabel(title)));
      return { delimiter, index, titles, names };
    }),
  );
  const countKnown = ({ names }: Header<Name>): number => names.filter(Boolean).length;
  const [header] = candidates
    .filter(({ names }) => names.includes(key))
    .sort((first, second) => countKnown(second) - countKnown(first));
  if (!header) {
    const unreadable = attempts.map(({ records }) => records).find(isRefusal);
    return unreadable ?? refuse("csv_no_header", { limit: HEADER_WITHIN, column: columns[key][0] });
  }

  const twice = header.names.find((name, index) => name && header.names.indexOf(name) < index);
  if (!twice) return header;
  return refuse("csv_column_twice", { row: header.index + 1, column: columns[twice][0] });
}

function toRow<Name extends string>(
  record: string[],
  number: number,
  { names, titles, delimiter }: Header<Name>,
): CsvRow<Name> {
  const cells: CsvRow<Name>["cells"] = {};
  for (const [index, name] of names.entries()) {
    if (name && record[index]) cells[name] = record[index];
  }
  const width = titles.findLastIndex(Boolean) + 1;
  if (!record.slice(width).some(Boolean)) return { number, cells };
  const problem = `It has more cells than the header. Put quotes around any value with a “${delimiter}”.`;
  return { number, cells, problem };
}
