import type { LanguageEdit, Translation } from "#contract/admin/languages";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { announceSiteChange } from "#modules/base/settings";
import { inTransaction, type Sql, type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { findLanguage, listLanguages, saveLanguage, stringTable } from "./languages.ts";
import { placeholdersOf } from "./placeholders.ts";

const MOST_LANGUAGES = 30;

const refuse = defineRefusals({
  language_exists: { status: 409, field: "code", message: "This language is already installed." },
  language_limit_reached: { status: 422, message: "At most {limit} languages can be installed." },
  english_required: {
    status: 422,
    message: "English stays, because every other language falls back to it.",
  },
  string_unknown: {
    status: 422,
    field: "strings",
    message: "The site has no string with the id {id}. Reload the page.",
  },
  placeholders_differ: {
    status: 422,
    message: "The translation of “{source}” must have exactly these placeholders: {placeholders}.",
  },
});

export async function readTranslation(db: Sql, code: string): Promise<Translation | Refusal> {
  const language = await findLanguage(db, code);
  if (isRefusal(language)) return language;
  const strings = Object.entries(stringTable()).map(([id, source]) => ({
    id,
    source,
    text: language.strings[id] ?? "",
  }));
  return { ...language, strings };
}

function editLanguages(
  { db }: Platform,
  edit: (tx: Tx) => Promise<Refusal | null>,
): Promise<Refusal | null> {
  return inTransaction(db, async (tx) => {
    await takeTurns(tx, "languages");
    return edit(tx);
  });
}

export function addLanguage(
  platform: Platform,
  author: Author,
  after: { code: string; name: string },
): Promise<Refusal | null> {
  return editLanguages(platform, async (tx) => {
    const installed = await listLanguages(tx);
    if (installed.some(({ code }) => code === after.code)) return refuse("language_exists");
    if (installed.length >= MOST_LANGUAGES) {
      return refuse("language_limit_reached", { limit: MOST_LANGUAGES });
    }
    const subject = `language:${after.code}`;
    await recordChange(tx, author, { action: "language.add", subject, after });
    return (await saveLanguage(platform, tx, { ...after, strings: {} })) ?? null;
  });
}

export function changeLanguage(
  platform: Platform,
  author: Author,
  code: string,
  { name, strings: edited, version }: LanguageEdit,
): Promise<Refusal | null> {
  return editLanguages(platform, async (tx) => {
    const language = await findLanguage(tx, code);
    if (isRefusal(language)) return language;
    const merged = Object.entries({ ...language.strings, ...edited });
    const strings = Object.fromEntries(merged.filter(([, text]) => text !== ""));
    const refusal =
      checkVersion(language.version, version) ??
      (await saveLanguage(platform, tx, { code, name, strings })) ??
      checkPlaceholders(edited);
    if (refusal) return refusal;

    const replaced = Object.keys(edited).map((id) => [id, language.strings[id] ?? ""]);
    await recordChange(tx, author, {
      action: "language.change",
      subject: `language:${code}`,
      before: { name: language.name, ...Object.fromEntries(replaced) },
      after: { name, ...edited },
    });
    return null;
  });
}

function checkPlaceholders(edited: Record<string, string>): Refusal | undefined {
  const sources = new Map(Object.entries(stringTable()));
  for (const [id, text] of Object.entries(edited)) {
    const source = sources.get(id);
    if (source === undefined) return refuse("string_unknown", { id });
    const wanted = placeholdersOf(source).join(" ");
    if (text && placeholdersOf(text).join(" ") !== wanted)
      return refuse("placeholders_differ", { source, placeholders: wanted || "none" }).at(
        "strings",
      );
  }
  return undefined;
}

export function removeLanguage(
  platform: Platform,
  author: Author,
  code: string,
): Promise<Refusal | null> {
  return editLanguages(platform, async (tx) => {
    const before = code === "en" ? refuse("english_required") : await findLanguage(tx, code);
    if (isRefusal(before)) return before;
    await tx.deleteFrom("languages").where("code", "=", code).execute();
    const subject = `language:${code}`;
    await recordChange(tx, author, { action: "language.remove", subject, before });
    await announceSiteChange(platform, tx);
    return null;
  });
}
