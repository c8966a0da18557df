import type { Selectable } from "kysely";
import type { LanguageRow } from "#contract/admin/languages";
import type { Sql, Tables } from "#platform/database/sql";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { SHIPPED_LANGUAGES, shippedStrings } from "./shipped-strings.ts";
import type { Strings } from "./string-table.ts";

export type Language = Selectable<Tables["languages"]>;

const refuse = defineRefusals({
  language_not_installed: {
    status: 404,
    field: "language",
    message: "This language is not installed.",
  },
});

export function notInstalled(): Refusal {
  return refuse("language_not_installed");
}

export function presentLanguage(language: Omit<Language, "strings">): LanguageRow {
  const isShipped = SHIPPED_LANGUAGES.includes(language.code);
  return { ...language, isShipped, unreviewed: isShipped && !language.reviewed };
}

export async function listLanguageRows(db: Sql): Promise<LanguageRow[]> {
  const rows = await db
    .selectFrom("languages")
    .select(["code", "name", "version", "published", "reviewed"])
    .orderBy("name")
    .execute();
  return rows.map(presentLanguage);
}

/** Those that players can choose. */
export async function listLanguages(db: Sql): Promise<LanguageRow[]> {
  return (await listLanguageRows(db)).filter(({ published }) => published);
}

export async function findLanguage(db: Sql, code: string): Promise<Language | Refusal> {
  const language = db.selectFrom("languages").selectAll().where("code", "=", code);
  return (await language.executeTakeFirst()) ?? notInstalled();
}

/** The operator's own strings, over those of the release. */
export function stringsOf({ code, strings }: Language): Strings {
  return { ...shippedStrings(code), ...strings };
}
