import { z } from "zod";

/** Puts a phrase into one language. Any other text, such as what staff typed, stays as it is. */
export type Translate = (english: string) => string;

export const keepEnglish: Translate = (english) => english;

let translate = keepEnglish;

/** For the schemas of replies, which are read in the caller's language. */
export function inReplyLanguage(english: string): string {
  return translate(english);
}

/** A field of a reply that may hold a phrase. */
export const playerText = z.string().overwrite(inReplyLanguage);

/** zod passes no context to a schema. Parsing never waits, so no other reply can come between. */
export function parseReply(schema: z.ZodType, value: unknown, translator: Translate): unknown {
  translate = translator;
  try {
    return schema.parse(value);
  } finally {
    translate = keepEnglish;
  }
}
