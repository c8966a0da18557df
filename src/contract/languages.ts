import { z } from "zod";
import { endpoint } from "./endpoint.ts";

export const languageCode = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Z]{2})?$/, "must be a code like fil or zh-CN");

/** `version` is 0 while a language has no strings of its own. */
export const installedLanguage = z.object({
  code: z.string(),
  name: z.string(),
  version: z.number(),
  /** Its strings came with the release, translated by a model, and nobody has reviewed them. */
  unreviewed: z.boolean(),
});
export type InstalledLanguage = z.output<typeof installedLanguage>;

export const MOST_LANGUAGES = 30;

/** An operator's texts in other languages, by code. What is empty shows in the original. */
export function translationsOf<Texts extends z.ZodType>(texts: Texts) {
  return z
    .record(languageCode, texts)
    .refine(
      (all) => Object.keys(all).length <= MOST_LANGUAGES,
      `must have at most ${MOST_LANGUAGES} languages`,
    );
}

export const listLanguages = endpoint({
  route: "GET /wps/system/languages",
  summary: "The published languages. A call's Language header picks one by its code",
  access: "public",
  alwaysOpen: true,
  reply: z.object({ list: z.array(installedLanguage) }),
});

export const readStrings = endpoint({
  route: "GET /wps/system/strings",
  summary: "A language's strings, compiled for Lingui",
  access: "public",
  alwaysOpen: true,
  query: z.object({ language: languageCode }),
  reply: z.object({ messages: z.record(z.string(), z.unknown()) }),
});
