export const FEEDBACK_WORDS = { fewest: 3, most: 300 } as const;

/** Each Chinese, Japanese or Thai character counts as a word, since those scripts use no spaces. */
export function countWords(text: string): number {
  return (
    text.match(
      /[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]|[^\s\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]+/g,
    )?.length ?? 0
  );
}
