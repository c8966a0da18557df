import { on } from "node:events";
import type { Readable } from "node:stream";

import { promisify } from "node:util";
import { zipSync } from "fflate";
import readExcelFile from "read-excel-file/node";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { isRefusal, type Refusal } from "../refusal.ts";
import { refuse } from "./refusals.ts";

const MOST_UNPACKED_MEGABYTES = 50;
const MOST_PARTS = 2_000;
/** A spreadsheet keeps this many digits of a number, and turns the rest into zeros. */
const EXACT_DIGITS = 15;
/** A time with no date is stored as a time on this day. */
const DAY_ZERO = "1899-12-30 ";

/** Every sheet, with each cell as the text that a CSV file would have. */
export async function readWorkbook(
  file: Uint8Array,
): Promise<{ sheet: string; rows: string[][] }[] | Refusal> {
  try {
    const bounded = await repack(file);
    if (isRefusal(bounded)) return bounded;
    const sheets = await readExcelFile(bounded);
    return sheets.map(({ sheet, data }) => ({ sheet, rows: toText(data) }));
  } catch {
    return refuse("csv_not_text");
  }
}

/**
 * The workbook library inflates without a limit, so it is given only parts that have been measured.
 * The bytes are counted as they come, because a part may declare any size.
 */
async function repack(file: Uint8Array): Promise<Buffer | Refusal> {
  const zip = await promisify<Buffer, object, ZipFile>(yauzl.fromBuffer)(Buffer.from(file), {
    lazyEntries: true,
    validateEntrySizes: false,
  });
  const open = promisify<Entry, Readable>(zip.openReadStream.bind(zip));
  const tooLarge = refuse("workbook_too_large", { limit: MOST_UNPACKED_MEGABYTES });
  if (zip.entryCount > MOST_PARTS) return refuse("file_too_costly");
  const parts: Record<string, Uint8Array> = {};
  let size = 0;
  for (const entry of await entriesOf(zip)) {
    const chunks: Buffer[] = [];
    for await (const chunk of await open(entry)) {
      size += chunk.length;
      if (size > MOST_UNPACKED_MEGABYTES * 1024 * 1024) return tooLarge;
      chunks.push(chunk);
    }
    parts[entry.fileName] = withErrorsAsText(Buffer.concat(chunks));
  }
  const stored = zipSync(parts, { level: 0 });
  return Buffer.from(stored.buffer, stored.byteOffset, stored.length);
}

/** The workbook library reads #DIV/0! as an empty cell, which an import would take as "no change". */
function withErrorsAsText(part: Buffer): Buffer {
  if (!part.includes(' t="e"')) return part;
  return Buffer.from(part.toString("latin1").replaceAll(' t="e"', ' t="str"'), "latin1");
}

async function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  const announced = on(zip, "entry", { close: ["end"] });
  zip.readEntry();
  for await (const [entry] of announced) {
    entries.push(entry);
    zip.readEntry();
  }
  return entries.filter(({ fileName }) => /\.(xml|rels)$/.test(fileName));
}

/** Midnight is a time of day only in a column that has other times. */
function toText(rows: unknown[][]): string[][] {
  const timedColumns = new Set<number>();
  for (const row of rows) {
    for (const [place, cell] of row.entries()) {
      if (cell instanceof Date && !showDate(cell).endsWith("00:00")) timedColumns.add(place);
    }
  }
  return rows.map((row) => row.map((cell, place) => showCell(cell, timedColumns.has(place))));
}

function showCell(cell: unknown, hasTime: boolean): string {
  if (cell instanceof Date) {
    return hasTime ? showDate(cell).replace(DAY_ZERO, "") : showDate(cell).slice(0, 10);
  }
  if (typeof cell !== "number") return String(cell ?? "");
  if (cell >= 10 ** EXACT_DIGITS) return cell.toExponential();
  return String(Number(cell.toPrecision(EXACT_DIGITS)));
}

/** A time is a fraction of a day, which can fall a moment short of its minute. */
function showDate(date: Date): string {
  return new Date(date.getTime() + 500).toISOString().slice(0, 16).replace("T", " ");
}
