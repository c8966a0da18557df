/** A record with its texts in one language. What that language leaves empty stays in the original. */
export function inLanguage<Original extends { translations: Record<string, object> }>(
  original: Original,
  language: string,
): Original {
  const texts = Object.entries(original.translations[language] ?? {});
  return { ...original, ...Object.fromEntries(texts.filter(([, text]) => text)) };
}
