import { z } from "zod";
import { phrase } from "#maths/phrases";

/** An amount in a reply: pesos, as a decimal string with 2 to 5 decimals. */
export const amount = z.string().meta({ examples: ["1234.50"] });

/** An amount in a request, as a person would type it. */
export const typedAmount = z
  .string()
  .max(40)
  .meta({ examples: ["100", "₱1,000.50"] });

/** A moment, as ISO 8601 in UTC. */
export const moment = z.string().meta({ format: "date-time" });

/** The id of a stored record. Callers treat it as opaque. */
export const recordId = z.string().regex(/^\d{1,18}$/, phrase("is not a valid id"));

export const pageQuery = z.object({
  cursor: recordId.optional(),
  limit: z.coerce.number().int().min(1).max(100).default(25),
});

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ list: z.array(item), nextCursor: z.string().nullable() });
}

/** A calendar day in the site's time zone. */
export const day = z.iso
  .date(phrase("must be a day like 2026-12-31"))
  .refine(
    (text) => text >= "2000" && text < "3000",
    phrase("must be a day from the year 2000 to 2999"),
  );

/** A whole file as the request's body, sent as application/octet-stream. */
export const fileBody = z
  .custom<Blob>(
    (body) => body instanceof Uint8Array,
    "must be a file, sent as application/octet-stream",
  )
  .transform((body) => body as unknown as Uint8Array);
