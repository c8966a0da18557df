/** English that the server writes for a player, and that the string table therefore holds. */
export type Phrase<Text extends string = string> = Text & { readonly brand: "Phrase" };

export type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

export const PLACEHOLDER = /\{(\w+)\}/g;
export const PARAGRAPH_BREAK = "\n\n";

/** Every phrase that is defined, a paragraph at a time. */
export const phrases = new Set<string>();

/** Call it outside any function, so that loading the server is enough to list every phrase. */
export function phrase<const Text extends string>(text: Text): Phrase<Text> {
  for (const paragraph of text.trim().split(PARAGRAPH_BREAK)) phrases.add(paragraph);
  return text as Phrase<Text>;
}

export function fill<Text extends string>(
  template: Phrase<Text>,
  values: Record<Placeholders<NoInfer<Text>>, string | number | bigint>,
): Phrase {
  return fillPlaceholders(template, values) as Phrase;
}

export function fillPlaceholders(template: string, values: Record<string, unknown>): string {
  return template.replace(PLACEHOLDER, (_, name: string) => String(values[name] ?? ""));
}
