import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import type { Translate } from "#contract/player-text";
import { fillPlaceholders, PARAGRAPH_BREAK, PLACEHOLDER, phrases } from "#maths/phrases";

/** Sets a phrase apart from a page's string with the same words. */
export const PHRASE_CONTEXT = "server";
const LONGEST_VALUE = 120;

export function phraseId(english: string): string {
  return generateMessageId(english, PHRASE_CONTEXT);
}

/** Finds a phrase whose placeholders have been filled, and captures their values by name. */
function patternOf(english: string): RegExp {
  const literal = english.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  return new RegExp(`^${literal.replace(PLACEHOLDER, `(?<$1>.{1,${LONGEST_VALUE}}?)`)}$`);
}

/**
 * The server writes and stores English, and translates it on the way out. So a message reads in
 * the language that its reader has now, whenever it was sent. `strings` are by id.
 */
export function createTranslator(strings: Record<string, string>): Translate {
  const known = [...phrases].flatMap((english) => {
    const text = strings[phraseId(english)];
    return text ? [{ english, text }] : [];
  });
  const exact = new Map(known.map(({ english, text }) => [english, text]));
  // Longest first, or "must be {choices}" would take "must be at most {bound}".
  const templates = known
    .filter(({ english }) => english.includes("{"))
    .sort((first, second) => second.english.length - first.english.length)
    .map(({ english, text }) => ({ pattern: patternOf(english), text }));

  function translateParagraph(paragraph: string): string {
    const whole = exact.get(paragraph);
    if (whole) return whole;
    const found = templates.find(({ pattern }) => pattern.test(paragraph));
    const values = found?.pattern.exec(paragraph)?.groups;
    return found && values ? fillPlaceholders(found.text, values) : paragraph;
  }

  return (english) => english.split(PARAGRAPH_BREAK).map(translateParagraph).join(PARAGRAPH_BREAK);
}
