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
});
export type InstalledLanguage = z.output<typeof installedLanguage>;

export const listLanguages = endpoint({
  route: "GET /wps/system/languages",
  summary: "The installed languages",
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
