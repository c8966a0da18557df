import { pipeline, Readable } from "node:stream";
import { setImmediate as giveWay } from "node:timers/promises";
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { CsvError, type Options, Parser } from "csv-parse";
import { parse } from "csv-parse/sync";
import type { SheetOptions } from "#contract/admin/imports";
import { isRefusal, type Refusal } from "../refusal.ts";
import { refuse } from "./refusals.ts";

type Encoding = SheetOptions["encoding"];

const DELIMITERS = [",", ";", "\t", "|"];
/** The header is looked for in this much of a text. No line may be longer. */
const HEAD_BYTES = 1024 * 1024;
const PIECE_BYTES = 16 * 1024;

/** One way to see a file as rows of cells: a sheet of a workbook, or text cut at one delimiter. */
export interface Grid {
  sheet?: string;
  delimiter?: string;
  firstRows(count: number): string[][] | Refusal;
  /** Throws a refusal at the place where the file cannot be read on. */
  everyRow(): AsyncIterable<string[]> | Iterable<string[]>;
}

export async function isWorkbook(file: Blob): Promise<boolean> {
  return Buffer.from("PK\x03\x04").equals(await bytesOf(file, 0, 4));
}

export async function readGrids(file: Blob, encoding: Encoding): Promise<Grid[] | Refusal> {
  if (await isWorkbook(file)) return readSheets(file);
  const head = legacyHookDecode(await bytesOf(file, 0, HEAD_BYTES), encoding);
  // A head may end in the middle of a letter.
  const refusal = checkText(file.size > HEAD_BYTES ? head.slice(0, -1) : head);
  if (refusal) return refusal;
  return DELIMITERS.map((delimiter) => ({
    delimiter,
    firstRows: (count) => parseRows(head, delimiter, count),
    everyRow: () => streamRows(piecesOf(file, encoding), delimiter),
  }));
}

async function readSheets(file: Blob): Promise<Grid[] | Refusal> {
  const { readWorkbook } = await import("./read-workbook.ts");
  const sheets = await readWorkbook(await bytesOf(file, 0, file.size));
  if (isRefusal(sheets)) return sheets;
  return sheets.map(({ sheet, rows }) => ({
    sheet,
    firstRows: (count) => rows.slice(0, count),
    everyRow: () => rows,
  }));
}

async function bytesOf(file: Blob, start: number, end: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(start, end).arrayBuffer());
}

function checkText(text: string): Refusal | undefined {
  if (text.includes("\0")) return refuse("csv_not_text");
  const unreadable = text.indexOf("\ufffd");
  if (unreadable === -1) return undefined;
  return refuse("csv_encoding_unknown", {
    line: text.slice(0, unreadable).split(/\r\n?|\n/).length,
  });
}

async function* piecesOf(file: Blob, encoding: Encoding): AsyncGenerator<string> {
  const decoder = new TextDecoder(getBOMEncoding(await bytesOf(file, 0, 3)) ?? encoding);
  let lineStart = 0;
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    const end = start + PIECE_BYTES;
    const piece = decoder.decode(await bytesOf(file, start, end), { stream: end < file.size });
    // Only the whole text so far tells the line.
    if (checkText(piece)) throw checkText(legacyHookDecode(await bytesOf(file, 0, end), encoding));
    if (/[\r\n]/.test(piece)) lineStart = start;
    if (start - lineStart > HEAD_BYTES) throw refuse("file_too_costly");
    yield piece;
    await giveWay();
  }
}

function optionsFor(delimiter: string): Options {
  return {
    delimiter,
    ltrim: delimiter !== "\t",
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
  };
}

function parseRows(text: string, delimiter: string, count: number): string[][] | Refusal {
  try {
    return parse(text, { ...optionsFor(delimiter), to: count });
  } catch (error) {
    return explain(error);
  }
}

async function* streamRows(
  pieces: AsyncIterable<string>,
  delimiter: string,
): AsyncGenerator<string[]> {
  try {
    yield* pipeline(Readable.from(pieces), new Parser(optionsFor(delimiter)), () => undefined);
  } catch (error) {
    throw explain(error);
  }
}

function explain(error: unknown): Refusal {
  if (!(error instanceof CsvError)) throw error;
  return refuse("csv_unclosed_quote", { row: Number(error.records) + 1 });
}
