import type { Brand } from "#shared/theme.ts";

/** WCAG 2.2 AA, for text of ordinary size. */
const LEAST_CONTRAST = 4.5;
/** The colour of errors in tokens.css, which a brand does not change. */
const ERROR_TEXT = "#ff8f9c";

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const share = Number.parseInt(hex.slice(start, start + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(first: string, second: string): number {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The pairs of colours that players would find hard to read. */
export function contrastWarnings(colours: Brand["colours"]): string[] {
  const { background, surface, text, muted, primary, accent } = colours;
  const pairs = [
    ["Text on the background", text, background],
    ["Text on cards", text, surface],
    ["Text on the main colour", text, primary],
    ["Quiet text on the background", muted, background],
    ["Quiet text on cards", muted, surface],
    ["The accent on the background", accent, background],
    ["The accent on cards", accent, surface],
    ["Error messages on cards", ERROR_TEXT, surface],
  ] as const;
  return pairs.flatMap(([name, ink, paper]) => {
    const ratio = Math.floor(contrast(ink, paper) * 10) / 10;
    return ratio < LEAST_CONTRAST
      ? [`${name}: ${ratio} to 1, and ${LEAST_CONTRAST} is needed.`]
      : [];
  });
}
