import { defineRefusals } from "../refusal.ts";

export const refuse = defineRefusals({
  csv_not_text: {
    status: 415,
    field: "file",
    message: "This file is not CSV text. In your spreadsheet, save it as “CSV UTF-8”.",
  },
  csv_mixed_encodings: {
    status: 422,
    field: "file",
    message: "Line {line} is not UTF-8, though other lines are. Save the file as “CSV UTF-8”.",
  },
  csv_no_header: {
    status: 422,
    field: "file",
    message: "None of the first {limit} rows is a header with a “{column}” column.",
  },
  csv_column_twice: {
    status: 422,
    field: "file",
    message: "Row {row} has two columns for “{column}”. Remove one.",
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
