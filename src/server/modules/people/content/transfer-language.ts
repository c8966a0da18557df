import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import type * as contract from "#contract/admin/languages";
import type { ReplyOf } from "#contract/endpoint";
import { type Author, recordChange } from "#modules/base/audit";
import type { Sql } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { editLanguage, saveStrings } from "./edit-language.ts";
import { findLanguage, stringsOf } from "./languages.ts";
import { type PoEntry, readPo, writePo } from "./po-files.ts";
import { stringTable } from "./string-table.ts";

const refuse = defineRefusals({
  po_not_text: {
    status: 422,
    message: "This file is not UTF-8 text. Save it as a .po file in UTF-8.",
  },
  po_unreadable: { status: 422, message: "This cannot be read as a PO file. {cause}" },
  po_other_language: {
    status: 422,
    message: "This file's Language header says {found}, and you are importing into {code}.",
  },
  po_without_strings: {
    status: 422,
    message: "This file has none of the site's strings. Start from an exported one.",
  },
});

export async function exportLanguage(db: Sql, code: string): Promise<RawReply | Refusal> {
  const language = await findLanguage(db, code);
  if (isRefusal(language)) return language;
  return {
    body: writePo(code, stringTable(), stringsOf(language)),
    headers: { "content-disposition": `attachment; filename="${code}.po"` },
  };
}

function decode(file: Uint8Array): string | Refusal {
  try {
    const text = new TextDecoder(getBOMEncoding(file) ?? "utf-8", { fatal: true }).decode(file);
    return text.includes("\0") ? refuse("po_not_text") : text;
  } catch {
    return refuse("po_not_text");
  }
}

function readFile(file: Uint8Array, code: string): PoEntry[] | Refusal {
  const text = decode(file);
  if (isRefusal(text)) return text;
  const withoutRegion = (tag: string): string => tag.toLowerCase().replace(/[-_@].*/, "");
  try {
    const { language, entries } = readPo(text);
    if (!language || withoutRegion(language) === withoutRegion(code)) return entries;
    return refuse("po_other_language", { found: language.slice(0, 20), code });
  } catch (error) {
    return refuse("po_unreadable", { cause: (error as Error).message.slice(0, 300) });
  }
}

/** What the file leaves out, or leaves empty, stays as it is. */
export async function importLanguage(
  platform: Platform,
  author: Author,
  code: string,
  file: Uint8Array,
): Promise<ReplyOf<typeof contract.importLanguage> | Refusal> {
  const entries = readFile(file, code);
  if (isRefusal(entries)) return entries;
  const sources = stringTable();
  const known = entries.filter(({ id, source }) => sources[id] === source);
  if (known.length === 0) return refuse("po_without_strings");
  const finished = known.filter(({ text }) => text !== "");

  return editLanguage(platform, code, async (tx, language, subject) => {
    const present = stringsOf(language);
    const changed = finished.filter(({ id, text }) => text !== present[id]);
    const edited = Object.fromEntries(changed.map(({ id, text }) => [id, text]));
    const refusal = changed.length > 0 && (await saveStrings(tx, language, edited));
    if (refusal) return refusal;
    const after = {
      changed: changed.length,
      unchanged: finished.length - changed.length,
      unfinished: known.length - finished.length,
      unknown: entries.length - known.length,
    };
    await recordChange(tx, author, { action: "language.import", subject, after });
    return after;
  });
}
