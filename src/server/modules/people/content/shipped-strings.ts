import { readFileSync } from "node:fs";
import { packagePath } from "#platform/package-files";
import { readPo } from "./po-files.ts";
import type { Strings } from "./string-table.ts";

/** Each has its file in `locales`. */
export const SHIPPED_LANGUAGES = ["fil"];

const loaded = new Map<string, Strings>();

/** What the release has for a language. They are never stored, so an upgrade brings its new ones. */
export function shippedStrings(code: string): Strings {
  if (!SHIPPED_LANGUAGES.includes(code)) return {};
  const strings = loaded.get(code) ?? readShipped(code);
  loaded.set(code, strings);
  return strings;
}

function readShipped(code: string): Strings {
  const { entries } = readPo(readFileSync(packagePath(`locales/${code}.po`), "utf8"));
  return Object.fromEntries(entries.filter(({ text }) => text).map(({ id, text }) => [id, text]));
}
