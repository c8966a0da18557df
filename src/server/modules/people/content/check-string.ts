import {
  type CompiledMessage,
  compileMessage,
  compileMessageOrThrow,
} from "@lingui/message-utils/compileMessage";
import { LONGEST_STRING } from "#contract/admin/languages";
import { PLACEHOLDER } from "#maths/phrases";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { phraseId } from "#platform/translate-phrases";

const refuse = defineRefusals({
  string_invalid: {
    status: 400,
    field: "strings",
    message: "The translation of “{source}” cannot be read. Check its braces.",
  },
  string_too_long: {
    status: 422,
    field: "strings",
    message: "The translation of “{source}” has more than {limit} characters.",
  },
  placeholders_differ: {
    status: 422,
    field: "strings",
    message: "The translation of “{source}” must have exactly these placeholders: {placeholders}.",
  },
});

export function checkString(id: string, source: string, text: string): Refusal | undefined {
  if (text.length > LONGEST_STRING)
    return refuse("string_too_long", { source, limit: LONGEST_STRING });
  // The server fills a phrase's {names} and nothing more, so it can have no plurals.
  const isTooRich = id === phraseId(source) && /[{}]/.test(text.replace(PLACEHOLDER, ""));
  if (isTooRich || !compiles(text)) return refuse("string_invalid", { source });
  const wanted = placeholdersOf(source).join(" ");
  if (placeholdersOf(text).join(" ") === wanted) return undefined;
  return refuse("placeholders_differ", { source, placeholders: wanted || "none" });
}

function compiles(message: string): boolean {
  try {
    compileMessageOrThrow(message);
    return true;
  } catch {
    return false;
  }
}

/** A message's {names} and <0>tags</0>, sorted. Apostrophes that hide a brace are honoured. */
function placeholdersOf(message: string): string[] {
  return [...new Set(collect(compileMessage(message)))].sort();
}

function collect(tokens: CompiledMessage): string[] {
  return tokens.flatMap((token) => {
    if (typeof token === "string") return token.match(/<\/?\d+\/?>/g) ?? [];
    const [name, , format] = token;
    const choices = typeof format === "object" && format ? Object.values(format) : [];
    return [`{${name}}`, ...choices.filter(Array.isArray).flatMap(collect)];
  });
}
