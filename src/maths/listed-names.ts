import { distance } from "fastest-levenshtein";
import { compareNames, plainLetters } from "./names.ts";

// A list and a player seldom write one Filipino name alike. This errs towards a person's review.

/** The ways to write one word of a name, each spelled by its sound. */
type Word = string[];

interface Name {
  words: Word[];
  /** What the person is called: the first given name, and any nickname. */
  given: Word[];
  /** The last word, and each part of a hyphenated surname. */
  surnames: Word[];
  initials: string[];
}

const wordSet = (words: string): Set<string> => new Set(words.split(" "));
const TITLES = wordSet(
  "hon honorable atty dr dra engr arch prof mr mrs ms miss rev fr gov governor vice mayor sen senator rep cong congressman councilor coun kagawad kgd brgy capt gen col maj lt sgt judge justice sec usec asec dir",
);
const SUFFIXES = wordSet(
  "jr sr junior senior ii iii iv md phd cpa rn dmd dvm llb jd mba mpa esq ret ceso vda",
);
const PARTICLES = wordSet("de del dela delas delos la las los san santa santo");
const ABBREVIATIONS = new Map([
  ["ma", "maria"],
  ["sta", "santa"],
  ["sto", "santo"],
  ["fco", "francisco"],
]);
const NICKNAME = /["“(]([^"”)]*)["”)]|(?:@|\/|\balias\b|\ba\.?k\.?a\b)([^,]*)/g;
const MOST_WORDS = 10;
const SHORTEST_WITH_SLIP = 4;

/** Whether a person should look at the two. One shared surname, or one given name, is not enough. */
export function mayBeOnePerson(
  listed: string,
  other: string,
  { hasSameBirthday }: { hasSameBirthday: boolean },
): boolean {
  const [one, another] = [readName(listed), readName(other)];
  if (!hasSameBirthday) return sharesNames(one, another, isSameWord);
  return (
    sharesNames(one, another, isCloseWord) ||
    isMarriedForm(one, another) ||
    isMarriedForm(another, one) ||
    compareNames(listed, other) !== "different"
  );
}

/** Two names that may be one person's, whatever their birthdays, have one of these in common. */
export function namePairs(name: string): string[] {
  const { words } = readName(name);
  const pairs = words.flatMap((word, index) => {
    const later = words.slice(index + 1).flat();
    return word.flatMap((form) => later.map((other) => [form, other].sort().join(" ")));
  });
  return [...new Set(pairs)];
}

/** A given name of either and a surname of either must each be found in the other. */
function sharesNames(
  one: Name,
  another: Name,
  isAlike: (first: Word, second: Word) => boolean,
): boolean {
  const shared = one.words.flatMap((word) =>
    another.words.filter((other) => isAlike(word, other)).map((other) => ({ word, other })),
  );
  const given = shared.filter(
    ({ word, other }) => one.given.includes(word) || another.given.includes(other),
  );
  const surnames = shared.filter(
    ({ word, other }) => one.surnames.includes(word) || another.surnames.includes(other),
  );
  return given.some((first) =>
    surnames.some(({ word, other }) => word !== first.word && other !== first.other),
  );
}

/** A wife may keep only the initial of her surname, or of two given names nothing but those. */
function isMarriedForm(married: Name, maiden: Name): boolean {
  const startsAlike = (place: number): boolean =>
    isCloseWord(married.words[place] ?? [], maiden.words[place] ?? []);
  const keepsInitial = maiden.surnames
    .flat()
    .some((form) => married.initials.includes(form.charAt(0)));
  return startsAlike(0) && (keepsInitial || startsAlike(1));
}

function isSameWord(first: Word, second: Word): boolean {
  return first.some((form) => second.includes(form));
}

function isCloseWord(first: Word, second: Word): boolean {
  const isClose = (form: string, other: string): boolean =>
    distance(form, other) <= (Math.min(form.length, other.length) >= SHORTEST_WITH_SLIP ? 1 : 0);
  return first.some((form) => second.some((other) => isClose(form, other)));
}

function readName(text: string): Name {
  const plain = plainLetters(text);
  const nicknames = [...plain.matchAll(NICKNAME)].flatMap(([, quoted, alias]) =>
    toWords(tokensOf(quoted ?? alias ?? "")),
  );
  const [head = "", ...rest] = plain
    .replace(NICKNAME, " ")
    .split(",")
    .filter((part) => tokensOf(part).length > 0);
  const parts = rest.length > 0 ? [...rest, head] : [head];
  const tokens = parts.flatMap(tokensOf);
  while (tokens.length > 2 && TITLES.has(tokens[0] ?? "")) tokens.shift();

  const words = toWords(tokens).slice(0, MOST_WORDS);
  const [first = [], second = []] = words;
  // So many are called Maria that the name after it is the one that tells them apart.
  const called = words.length > 2 && first.includes(bySound("maria")) ? second : first;
  // "Mary Jane" is also written "Maryjane".
  if (words.length > 2) called.push(`${first[0]}${second[0]}`);
  const isHyphenated = /\p{L} ?\p{Pd} ?\p{L}+\P{L}*$/u.test(head);
  return {
    words: [...words, ...nicknames].slice(0, MOST_WORDS),
    given: [called, ...nicknames],
    surnames: words.slice(isHyphenated && words.length > 2 ? -2 : -1),
    initials: tokens.filter((token) => token.length === 1).map(bySound),
  };
}

function tokensOf(text: string): string[] {
  const undotted = text.replace(/\b(m\.d|ph\.d|r\.n|c\.p\.a|d\.m\.d|ll\.b)\b/g, (degree) =>
    degree.replaceAll(".", ""),
  );
  return (undotted.match(/[\p{L}\p{N}]+/gu) ?? []).filter(
    (token) => !SUFFIXES.has(token) && !/^\d+(st|nd|rd|th)?$/.test(token),
  );
}

/** "De la Cruz" is one word, which is also written "Delacruz" and "Cruz". Initials are left out. */
function toWords(tokens: string[]): Word[] {
  const words: Word[] = [];
  let particles = "";
  for (const [index, token] of tokens.entries()) {
    const isLast = index === tokens.length - 1;
    const full = (!isLast && ABBREVIATIONS.get(token)) || token;
    if (PARTICLES.has(full) && !isLast && index > 0) particles += full;
    else if (full.length > 1) {
      words.push([...new Set([particles + full, full].map(bySound))]);
      particles = "";
    }
  }
  return words;
}

/** Gonzales and Gonzalez, Cristina and Kristina, Jhon and John are spelled alike here. */
function bySound(word: string): string {
  return word
    .replace(/ph/g, "f")
    .replace(/(?<=[^c])h/g, "")
    .replace(/z|c(?=[eiy])/g, "s")
    .replace(/ch(?=r)|qu|c/g, "k")
    .replace(/v/g, "b")
    .replace(/y/g, "i")
    .replace(/(.)\1+/g, "$1");
}
