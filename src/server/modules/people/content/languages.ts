import { existsSync, readFileSync } from "node:fs";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { sql } from "kysely";
import type { InstalledLanguage } from "#contract/languages";
import { announceSiteChange } from "#modules/base/settings";
import type { Sql, Tx } from "#platform/database/sql";
import { packagePath } from "#platform/package-files";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal, refusalMessages } from "#platform/refusal";

const refuse = defineRefusals({
  language_not_installed: {
    status: 404,
    field: "language",
    message: "This language is not installed.",
  },
  string_invalid: {
    status: 400,
    field: "strings",
    message: "The translation of “{source}” cannot be read. Check its braces.",
  },
});

/** Every string that a player can see, in English, by its id: the pages' own and the refusals. */
export function stringTable(): Record<string, string> {
  const built = packagePath("dist/strings.json");
  const pageStrings = existsSync(built) ? JSON.parse(readFileSync(built, "utf8")) : {};
  const refusals = [...refusalMessages].map(([code, message]) => [`refusal.${code}`, message]);
  return { ...pageStrings, ...Object.fromEntries(refusals) };
}

export function listLanguages(db: Sql): Promise<InstalledLanguage[]> {
  return db.selectFrom("languages").select(["code", "name", "version"]).orderBy("name").execute();
}

export async function findLanguage(
  db: Sql,
  code: string,
): Promise<(InstalledLanguage & { strings: Record<string, string> }) | Refusal> {
  const language = db.selectFrom("languages").selectAll().where("code", "=", code);
  return (await language.executeTakeFirst()) ?? refuse("language_not_installed");
}

export async function readStrings(
  db: Sql,
  code: string,
): Promise<{ messages: Record<string, unknown> } | Refusal> {
  const language = await findLanguage(db, code);
  if (isRefusal(language)) return language;
  const compiled = Object.entries(language.strings).map(([id, text]) => [
    id,
    compileMessageOrThrow(text),
  ]);
  return { messages: Object.fromEntries(compiled) };
}

/** Installs a language, or replaces its name and strings. */
export async function saveLanguage(
  platform: Platform,
  tx: Tx,
  { code, name, strings }: { code: string; name: string; strings: Record<string, string> },
): Promise<Refusal | undefined> {
  const [brokenId] = Object.entries(strings).find(([, text]) => !compiles(text)) ?? [];
  if (brokenId) return refuse("string_invalid", { source: stringTable()[brokenId] ?? brokenId });

  const values = { name, strings: JSON.stringify(strings) };
  await tx
    .insertInto("languages")
    .values({ code, ...values })
    .onConflict((conflict) =>
      conflict.column("code").doUpdateSet({ ...values, version: sql`languages.version + 1` }),
    )
    .execute();
  await announceSiteChange(platform, tx);
  return undefined;
}

function compiles(message: string): boolean {
  try {
    compileMessageOrThrow(message);
    return true;
  } catch {
    return false;
  }
}
