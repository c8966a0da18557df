import { z } from "zod";

/** A query parameter that holds a JSON object. */
function jsonObjectOf<Value extends z.ZodType>(value: Value) {
  return z
    .string()
    .max(2_000)
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue({ code: "custom", message: "must be a JSON object" });
        return z.NEVER;
      }
    })
    .pipe(z.record(z.string(), value));
}

/** How to read a file, where the file itself does not say. */
export const sheetOptions = z.object({
  /** For text without a byte-order mark. */
  encoding: z.enum(["utf-8", "windows-1252", "macintosh"]).optional(),
  /** The name of a workbook's sheet. */
  sheet: z.string().max(100).optional(),
  /** Where each column is, counting from 1, as in `{"home":3}`. 0 leaves it unread. */
  columns: jsonObjectOf(z.number().int().min(0)).optional(),
  /** One value for every row, as in `{"sport":"Basketball"}`. */
  values: jsonObjectOf(z.string().max(200)).optional(),
});

export const dateOrder = z.enum(["day-first", "month-first"]);

/** How a file's columns were understood. A refusal about them has it as JSON, in `data.outline`. */
const outline = z.object({
  sheets: z.array(z.string()),
  headerRow: z.number(),
  titles: z.array(z.string()),
  columns: z.array(z.object({ name: z.string(), title: z.string(), place: z.number() })),
});

export const rowNotes = z.array(z.object({ row: z.number(), message: z.string() }));

/** What every import's report has. */
export const sheetFindings = z.object({
  problemCount: z.number(),
  problems: rowNotes,
  ignoredColumns: z.array(z.string()),
  outline,
});

export type SheetOptions = z.output<typeof sheetOptions>;
export type SheetQuery = z.input<typeof sheetOptions>;
export type DateOrder = z.output<typeof dateOrder>;
export type Outline = z.output<typeof outline>;
export type RowNote = z.output<typeof rowNotes>[number];
export type SheetFindings = z.output<typeof sheetFindings>;
