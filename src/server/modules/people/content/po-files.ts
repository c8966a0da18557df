import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { type GetTextTranslation, type GetTextTranslations, po } from "gettext-parser";
import { PHRASE_CONTEXT, phraseId } from "#platform/translate-phrases";
import type { Strings } from "./string-table.ts";

export interface PoEntry {
  id: string;
  source: string;
  /** Empty if it is untranslated, or marked fuzzy. */
  text: string;
}

/** An entry is its English. Its context is its id, where the English alone does not give that. */
function contextOf(id: string, source: string): string {
  if (id === generateMessageId(source)) return "";
  return id === phraseId(source) ? PHRASE_CONTEXT : id;
}

function readEntry({ msgctxt, msgid, msgstr, comments }: GetTextTranslation): PoEntry {
  const id = msgctxt === PHRASE_CONTEXT ? phraseId(msgid) : msgctxt || generateMessageId(msgid);
  const isFuzzy = comments?.flag?.includes("fuzzy");
  return { id, source: msgid, text: isFuzzy ? "" : (msgstr[0] ?? "").trim() };
}

/** Throws if the text is not PO, or has an entry twice. */
export function readPo(text: string): { language?: string; entries: PoEntry[] } {
  const { headers, translations } = po.parse(text, { validation: true });
  const entries = Object.values(translations).flatMap((context) => Object.values(context));
  return {
    language: headers?.Language,
    entries: entries.filter(({ msgid }) => msgid !== "").map(readEntry),
  };
}

function inOrder(first: GetTextTranslation, second: GetTextTranslation): number {
  const keyOf = ({ msgctxt, msgid }: GetTextTranslation): string => `${msgctxt}\0${msgid}`;
  return keyOf(first) < keyOf(second) ? -1 : 1;
}

/** Sorted, unfolded and without dates or line numbers, so that two versions compare well. */
export function writePo(language: string, sources: Strings, texts: Strings): Buffer {
  const translations: GetTextTranslations["translations"] = {};
  for (const [id, msgid] of Object.entries(sources)) {
    const msgctxt = contextOf(id, msgid);
    translations[msgctxt] ??= {};
    translations[msgctxt][msgid] = { msgctxt, msgid, msgstr: [texts[id] ?? ""] };
  }
  const headers = {
    Language: language.replace("-", "_"),
    "Content-Type": "text/plain; charset=utf-8",
  };
  return po.compile({ charset: "utf-8", headers, translations }, { foldLength: 0, sort: inOrder });
}
