import { pipeline, Readable } from "node:stream";
import { stringify } from "csv-stringify";
import type { RawReply } from "./call.ts";

type Row = (string | number | null)[];

const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/;

/** A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text. */
function asText(cell: string): string {
  return FORMULA_START.test(cell) && !NEGATIVE_NUMBER.test(cell) ? `'${cell}` : cell;
}

/** Streams rows as a CSV download that spreadsheets read as UTF-8. Yield rows a page at a time. */
export function csvReply(
  fileName: string,
  columns: string[],
  rows: Iterable<Row> | AsyncIterable<Row>,
): RawReply {
  const csv = stringify({
    header: true,
    columns,
    bom: true,
    record_delimiter: "windows",
    quoted_match: /[\r\n;]/,
    cast: { string: asText },
  });
  return {
    // A failure destroys the stream, which breaks off the download instead of ending it short.
    body: pipeline(Readable.from(rows), csv, () => undefined),
    type: "text/csv; charset=utf-8",
    headers: {
      "content-disposition": `attachment; filename="${fileName.replace(/[^\w.-]/g, "_")}"`,
    },
  };
}
