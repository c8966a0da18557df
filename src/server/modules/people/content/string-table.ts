import { existsSync, readFileSync } from "node:fs";
import { phrase, phrases } from "#maths/phrases";
import "#maths/usual-rejections";
import { packagePath } from "#platform/package-files";
import { refusalMessages } from "#platform/refusal";
import { phraseId } from "#platform/translate-phrases";

/** Strings by their id. */
export type Strings = Record<string, string>;

/** What reaches players from the database: the names of the first methods, and words in refusals. */
const STORED_WORDS = ["Bank account", "Sandbox wallet", "Voucher", "day", "week", "month"];
for (const words of STORED_WORDS) phrase(words);

/** The codes of the refusals that only staff and providers can meet, which stay in English. */
export function staffRefusals(): string[] {
  return readFileSync(packagePath("locales/staff-refusals.txt"), "utf8")
    .split(/\s+/)
    .filter(Boolean);
}

/** The refusals and the phrases. */
export function serverStrings(): Strings {
  const forStaff = new Set(staffRefusals());
  const refusals = [...refusalMessages].filter(([code]) => !forStaff.has(code));
  return Object.fromEntries([
    ...refusals.map(([code, message]) => [`refusal.${code}`, message]),
    ...[...phrases].map((english) => [phraseId(english), english]),
  ]);
}

/** Every string that a player can see, in English: the pages' own and the server's. */
export function stringTable(): Strings {
  const built = packagePath("dist/strings.json");
  const pageStrings = existsSync(built) ? JSON.parse(readFileSync(built, "utf8")) : {};
  return { ...pageStrings, ...serverStrings() };
}
