import { distance as editDistance } from "fastest-levenshtein";

export type NameMatch = "same" | "doubtful" | "different";

const SUFFIX = /^\s*(jr|sr|ii|iii|iv)\.?\s*$/;
const SHORTEST_WITH_TYPO = 4;
const SHORTEST_WITH_TWO_TYPOS = 10;

/**
 * A name without case, accents, spacing or punctuation. Equal keys are the same name.
 * Stored reviews are found by it, so it must never change.
 */
export function nameKey(name: string): string {
  return wordsOf(name).join("");
}

/**
 * Ignores case, accents, spacing and apostrophe style. A missing middle name, an initial, another
 * order or a slip of the finger is doubtful, which is for a person to judge.
 */
export function compareNames(first: string, second: string): NameMatch {
  const [shorter = [], longer = []] = [wordsOf(first), wordsOf(second)].sort(
    (one, other) => one.length - other.length,
  );
  const [key, otherKey] = [shorter.join(""), longer.join("")];
  if (key === "" || otherKey === "") return "different";
  if (key === otherKey) return "same";

  const slips = key.length >= SHORTEST_WITH_TWO_TYPOS ? 2 : 1;
  const isClose =
    editDistance(key, otherKey) <= slips || isPartOf(shorter, longer) || isPartOf(longer, shorter);
  return isClose ? "doubtful" : "different";
}

export function plainLetters(name: string): string {
  return name
    .replace(/['’‘ʼ`´]/g, "")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase();
}

function wordsOf(name: string): string[] {
  return givenNameFirst(plainLetters(name)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** "Dela Cruz, Juan" is Juan dela Cruz, but the comma of "Juan Cruz, Jr." turns nothing around. */
function givenNameFirst(name: string): string {
  const [surname = "", given, ...rest] = name.split(",");
  return given === undefined || SUFFIX.test(given) ? name : [given, surname, ...rest].join(" ");
}

/** Whether each word stands for its own word of the other name, at least one of them in full. */
function isPartOf(words: string[], otherWords: string[]): boolean {
  const [joined, otherJoined] = [joinParticles(words), joinParticles(otherWords)];
  const unused = [...otherJoined];
  const longestFirst = [...joined].sort((one, other) => other.length - one.length);
  for (const word of longestFirst) {
    const index = unused.includes(word)
      ? unused.indexOf(word)
      : unused.findIndex((other) => standsFor(word, other));
    if (index === -1) return false;
    unused.splice(index, 1);
  }
  return joined.length >= 2 && joined.some((word) => word.length > 2 && otherJoined.includes(word));
}

/** "De la Cruz", "dela Cruz" and "Delacruz" are one surname. */
function joinParticles(words: string[]): string[] {
  return words
    .join(" ")
    .replace(/\b(de la|de los|dela|delos|del|de|san) /g, (particle) => particle.replaceAll(" ", ""))
    .split(" ");
}

function standsFor(word: string, other: string): boolean {
  const [short = "", long = ""] = word.length <= other.length ? [word, other] : [other, word];
  if (short.length <= 2) return long.startsWith(short);
  return short.length >= SHORTEST_WITH_TYPO && editDistance(short, long) <= 1;
}
