import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { CsvError, type Options, parse } from "csv-parse/sync";
import type { SheetOptions } from "#contract/admin/imports";
import { isRefusal, type Refusal } from "../refusal.ts";
import { refuse } from "./refusals.ts";

const DELIMITERS = [",", ";", "\t", "|"];

const lenient: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
};

/** One way to see a file as rows of cells: a sheet of a workbook, or text cut at one delimiter. */
export interface Grid {
  sheet?: string;
  delimiter?: string;
  firstRows(count: number): string[][] | Refusal;
}

export async function readGrids(
  file: Uint8Array,
  encoding: SheetOptions["encoding"],
): Promise<Grid[] | Refusal> {
  const isZip = Buffer.from("PK\x03\x04").equals(file.subarray(0, 4));
  if (isZip) {
    const { readWorkbook } = await import("./read-workbook.ts");
    const sheets = await readWorkbook(file);
    if (isRefusal(sheets)) return sheets;
    return sheets.map(({ sheet, rows }) => ({ sheet, firstRows: (count) => rows.slice(0, count) }));
  }

  const text = legacyHookDecode(file, encoding);
  if (text.includes("\0")) return refuse("csv_not_text");
  const unreadable = text.indexOf("\ufffd");
  if (unreadable !== -1) {
    return refuse("csv_encoding_unknown", {
      line: text.slice(0, unreadable).split(/\r\n?|\n/).length,
    });
  }
  return DELIMITERS.map((delimiter) => ({
    delimiter,
    firstRows: (count) => parseRows(text, delimiter, count),
  }));
}

function parseRows(text: string, delimiter: string, count: number): string[][] | Refusal {
  try {
    return parse(text, { ...lenient, delimiter, to: count, ltrim: delimiter !== "\t" });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuse("csv_unclosed_quote", { row: Number(error.records) + 1 });
  }
}
