import { defineRefusals } from "../refusal.ts";

export const refuse = defineRefusals({
  csv_not_text: {
    status: 415,
    field: "file",
    message:
      "This file cannot be read as CSV text or as an .xlsx workbook. In your spreadsheet, save it as .xlsx, with no password, or as “CSV UTF-8”.",
  },
  csv_encoding_unknown: {
    status: 422,
    field: "file",
    message:
      "Line {line} is not UTF-8, and the file does not say what it is. Choose its encoding, Windows or Mac text, and check the names in the preview.",
  },
  csv_no_header: {
    status: 422,
    field: "file",
    message:
      "None of the first {limit} rows is a header with a “{column}” column. Say which column it is.",
  },
  csv_column_missing: {
    status: 422,
    field: "file",
    message:
      "The file has no “{column}” column. Say which column it is, or give one value for every row.",
  },
  csv_column_unknown: {
    status: 422,
    field: "columns",
    message: "This import has no column named “{name}”. It has: {names}.",
  },
  csv_column_beyond: {
    status: 422,
    field: "columns",
    message: "The file has {count} columns, so “{column}” cannot be column {place}.",
  },
  workbook_too_large: {
    status: 413,
    field: "file",
    message:
      "This workbook unpacks to more than {limit} MB. Remove its other sheets, or save the one as “CSV UTF-8”.",
  },
  workbook_sheet_unclear: {
    status: 422,
    field: "file",
    message: "Choose which sheet of this workbook to read: {sheets}.",
  },
  file_too_costly: {
    status: 413,
    field: "file",
    message:
      "This file takes too much time or memory to read. Split it, or save it as “CSV UTF-8”.",
  },
  csv_column_twice: {
    status: 422,
    field: "file",
    message: "Row {row} has two columns for “{column}”. Choose one.",
  },
  csv_unclosed_quote: {
    status: 422,
    field: "file",
    message: "Row {row} opens a quotation mark that is never closed.",
  },
  csv_too_many_rows: {
    status: 422,
    field: "file",
    message: "A file can have at most {limit} rows. Split it.",
  },
});
