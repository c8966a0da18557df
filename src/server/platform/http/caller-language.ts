import type { FastifyRequest } from "fastify";
import { keepEnglish, type Translate } from "#contract/player-text";
import { type Platform, perProcess } from "../platform.ts";

export interface CallerLanguage {
  language: string;
  translate: Translate;
}

const ENGLISH: CallerLanguage = { language: "en", translate: keepEnglish };

/** The published languages by their code. The module that stores them keeps this current. */
export const translatorsOf = perProcess(() => new Map<string, Translate>());

/** The one that the Language header names if it is published, else English. Staff read the original. */
export function languageOf(platform: Platform, { headers, url }: FastifyRequest): CallerLanguage {
  if (url.startsWith("/admin")) return ENGLISH;
  const translators = translatorsOf(platform);
  const asked = String(headers.language);
  const language = translators.has(asked) ? asked : ENGLISH.language;
  return { language, translate: translators.get(language) ?? keepEnglish };
}
