import type { LanguageEdit, LanguageStanding, Translation } from "#contract/admin/languages";
import { MOST_LANGUAGES } from "#contract/languages";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { announceSiteChange } from "#modules/base/settings";
import { inTransaction, type Sql, type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { checkString } from "./check-string.ts";
import {
  findLanguage,
  type Language,
  listLanguageRows,
  presentLanguage,
  stringsOf,
} from "./languages.ts";
import { loadLanguages } from "./published-languages.ts";
import { shippedStrings } from "./shipped-strings.ts";
import { type Strings, stringTable } from "./string-table.ts";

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
});

export async function readTranslation(db: Sql, code: string): Promise<Translation | Refusal> {
  const language = await findLanguage(db, code);
  if (isRefusal(language)) return language;
  const texts = stringsOf(language);
  const strings = Object.entries(stringTable()).map(([id, source]) => ({
    id,
    source,
    text: texts[id] ?? "",
  }));
  return { ...presentLanguage(language), strings };
}

async function editLanguages<Value>(
  platform: Platform,
  edit: (tx: Tx) => Promise<Value | Refusal>,
): Promise<Value | Refusal> {
  const outcome = await inTransaction(platform.db, async (tx) => {
    await takeTurns(tx, "languages");
    await announceSiteChange(platform, tx);
    return edit(tx);
  });
  await loadLanguages(platform);
  return outcome;
}

export function editLanguage<Value>(
  platform: Platform,
  code: string,
  edit: (tx: Tx, language: Language, subject: string) => Promise<Value | Refusal>,
): Promise<Value | Refusal> {
  return editLanguages(platform, async (tx) => {
    const language = await findLanguage(tx, code);
    return isRefusal(language) ? language : edit(tx, language, `language:${code}`);
  });
}

export function addLanguage(
  platform: Platform,
  author: Author,
  after: { code: string; name: string },
): Promise<Refusal | null> {
  return editLanguages(platform, async (tx) => {
    const installed = await listLanguageRows(tx);
    if (installed.some(({ code }) => code === after.code)) return refuse("language_exists");
    if (installed.length >= MOST_LANGUAGES) {
      return refuse("language_limit_reached", { limit: MOST_LANGUAGES });
    }
    await tx.insertInto("languages").values(after).execute();
    const subject = `language:${after.code}`;
    await recordChange(tx, author, { action: "language.add", subject, after });
    return null;
  });
}

/** Keeps only what differs from the release, so that an upgrade can still improve the rest. */
export async function saveStrings(
  tx: Tx,
  { code, name, version, strings }: Language,
  edited: Strings,
): Promise<Refusal | undefined> {
  const sources = new Map(Object.entries(stringTable()));
  for (const [id, text] of Object.entries(edited)) {
    const source = sources.get(id);
    if (source === undefined) return refuse("string_unknown", { id });
    const refusal = text && checkString(id, source, text);
    if (refusal) return refusal;
  }
  const shipped = shippedStrings(code);
  const own = Object.entries({ ...strings, ...edited }).filter(
    ([id, text]) => text !== "" && !(id in edited && text === shipped[id]),
  );
  await tx
    .updateTable("languages")
    .set({ name, strings: JSON.stringify(Object.fromEntries(own)), version: version + 1 })
    .where("code", "=", code)
    .execute();
  return undefined;
}

export function changeLanguage(
  platform: Platform,
  author: Author,
  code: string,
  { name, strings: edited, version }: LanguageEdit,
): Promise<Refusal | null> {
  return editLanguage(platform, code, async (tx, language, subject) => {
    const refusal =
      checkVersion(language.version, version) ??
      (await saveStrings(tx, { ...language, name }, edited));
    if (refusal) return refusal;

    const texts = stringsOf(language);
    const replaced = Object.keys(edited).map((id) => [id, texts[id] ?? ""]);
    await recordChange(tx, author, {
      action: "language.change",
      subject,
      before: { name: language.name, ...Object.fromEntries(replaced) },
      after: { name, ...edited },
    });
    return null;
  });
}

export function changeStanding(
  platform: Platform,
  author: Author,
  code: string,
  after: LanguageStanding,
): Promise<Refusal | null> {
  return editLanguage(platform, code, async (tx, { published, reviewed }, subject) => {
    if (code === "en" && !after.published) return refuse("english_required");
    await tx.updateTable("languages").set(after).where("code", "=", code).execute();
    const before = { published, reviewed };
    await recordChange(tx, author, { action: "language.change", subject, before, after });
    return null;
  });
}

export function removeLanguage(
  platform: Platform,
  author: Author,
  code: string,
): Promise<Refusal | null> {
  return editLanguage(platform, code, async (tx, before, subject) => {
    if (code === "en") return refuse("english_required");
    await tx.deleteFrom("languages").where("code", "=", code).execute();
    await recordChange(tx, author, { action: "language.remove", subject, before });
    return null;
  });
}
