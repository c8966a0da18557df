import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { phrases } from "#maths/phrases";
import { SITE_CHANGED } from "#modules/base/settings";
import { SECOND } from "#platform/clock";
import { translatorsOf } from "#platform/http/caller-language";
import { type Platform, perProcess } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { hashToken } from "#platform/tokens";
import { createTranslator, phraseId } from "#platform/translate-phrases";
import {
  findLanguage,
  type Language,
  listLanguages,
  notInstalled,
  stringsOf,
} from "./languages.ts";

/** What a page downloads, and the ETag under which a browser keeps it. */
interface PageStrings {
  messages: Record<string, unknown>;
  tag: string;
}

const REFRESH_EVERY = 30 * SECOND;

const publishedOf = perProcess(
  () => new Map<string, { version: number; pageStrings(): PageStrings }>(),
);

/** A site whose players all read English never pays for the other languages. */
function whenFirstAsked<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

function compileForPages(language: Language): PageStrings {
  const forServer = new Set([...phrases].map(phraseId));
  const entries = Object.entries(stringsOf(language)).filter(([id]) => !forServer.has(id));
  return {
    messages: Object.fromEntries(entries.map(([id, text]) => [id, compileMessageOrThrow(text)])),
    tag: `W/"${hashToken(JSON.stringify(entries))}"`,
  };
}

export async function loadLanguages(platform: Platform): Promise<void> {
  const [published, translators] = [publishedOf(platform), translatorsOf(platform)];
  const current = await listLanguages(platform.db);
  for (const code of published.keys()) {
    if (current.some((language) => language.code === code)) continue;
    published.delete(code);
    translators.delete(code);
  }
  for (const { code, version } of current) {
    if (published.get(code)?.version === version) continue;
    const language = await findLanguage(platform.db, code);
    if (isRefusal(language)) continue;
    const translator = whenFirstAsked(() => createTranslator(stringsOf(language)));
    const pageStrings = whenFirstAsked(() => compileForPages(language));
    translators.set(code, (english) => translator()(english));
    published.set(code, { version: language.version, pageStrings });
  }
}

/** Like settings, languages are read from memory, so that no reply waits for them. */
export async function watchLanguages(platform: Platform): Promise<void> {
  const { signals, background } = platform;
  const reload = (): void => background.run("load languages", () => loadLanguages(platform));
  signals.on(SITE_CHANGED, reload);
  signals.onGap(reload);
  background.repeat("load languages", REFRESH_EVERY, () => loadLanguages(platform));
  await loadLanguages(platform);
}

/** Loads first, because the page may have heard of a change before this process. */
export async function readStrings(
  platform: Platform,
  code: string,
): Promise<PageStrings | Refusal> {
  await loadLanguages(platform);
  return publishedOf(platform).get(code)?.pageStrings() ?? notInstalled();
}
