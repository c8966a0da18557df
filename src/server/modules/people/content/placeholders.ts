import { type CompiledMessage, compileMessage } from "@lingui/message-utils/compileMessage";

/** A message's {names} and <0>tags</0>, sorted. Apostrophes that hide a brace are honoured. */
export function placeholdersOf(message: string): string[] {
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
