import type { Shape } from "./plays.ts";

const SEPARATORS = /[\s,;|/&+.、–—-]+/;

/** The pieces of a typed or pasted list. Full-width digits and commas are read as plain ones. */
export function splitList(text: string): string[] {
  return text.normalize("NFKC").split(SEPARATORS).filter(Boolean);
}

/** A pick in its stored form, or nothing if it does not fit. No zero is ever added or dropped. */
export function readPick(shape: Shape, text: string): string | undefined {
  if (shape.kind === "pairs") {
    const pairs = splitList(text);
    const fits = pairs.length === shape.count && pairs.every((pair) => /^\d\d$/.test(pair));
    return fits && new Set(pairs).size === shape.count ? pairs.join("-") : undefined;
  }
  const pick = text.normalize("NFKC").trim().toLowerCase();
  if (shape.kind === "words") return shape.words.includes(pick) ? pick : undefined;
  return pick.length === shape.length && /^\d+$/.test(pick) ? pick : undefined;
}

/** Cuts a pasted list into one text for each pick, not yet checked. */
export function splitPicks(shape: Shape, text: string): string[] {
  if (shape.kind !== "pairs") return splitList(text);
  // A line or a semicolon ends a group, so that a short group never borrows from the next.
  return text.split(/[\n;；]/).flatMap((line) => {
    const pairs = splitList(line);
    return Array.from({ length: Math.ceil(pairs.length / shape.count) }, (_, group) =>
      pairs.slice(group * shape.count, (group + 1) * shape.count).join("-"),
    );
  });
}

/** `below(n)` gives a whole number from 0 to n − 1. */
export function quickPick(shape: Shape, below: (limit: number) => number): string {
  const digits = (length: number): string => Array.from({ length }, () => below(10)).join("");
  if (shape.kind === "digits") return digits(shape.length);
  if (shape.kind === "words") return shape.words[below(shape.words.length)] ?? "";
  const pairs = new Set<string>();
  while (pairs.size < shape.count) pairs.add(digits(2));
  return [...pairs].join("-");
}
