/** Aces are low, and nothing follows a king. */
const RANKS = "A23456789TJQK";
/** Red and black take turns, so that a sorted hand is easy to read. */
const SUITS = "SHCD";
const SMALLEST_MELD = 3;

/** A hand, with as few points as can be left outside its melds. */
export interface Arrangement {
  melds: string[][];
  loose: string[];
  count: number;
}

export function rankOf(card: string): number {
  return RANKS.indexOf(card.charAt(0)) + 1;
}

export function suitOf(card: string): number {
  return SUITS.indexOf(card.charAt(1));
}

export function pointsOf(card: string): number {
  return Math.min(rankOf(card), 10);
}

export function byRank(cards: string[]): string[] {
  return [...cards].sort(
    (one, other) => rankOf(one) - rankOf(other) || suitOf(one) - suitOf(other),
  );
}

export function bySuit(cards: string[]): string[] {
  return [...cards].sort(
    (one, other) => suitOf(one) - suitOf(other) || rankOf(one) - rankOf(other),
  );
}

export function without(cards: string[], gone: string[]): string[] {
  return cards.filter((card) => !gone.includes(card));
}

/** Three or four of a rank, or three or more of a suit in a row. */
export function isMeld(cards: string[]): boolean {
  const sorted = byRank(cards);
  const [first = ""] = sorted;
  const isSet = sorted.every((card) => rankOf(card) === rankOf(first));
  const isRun = sorted.every(
    (card, index) => suitOf(card) === suitOf(first) && rankOf(card) === rankOf(first) + index,
  );
  return cards.length >= SMALLEST_MELD && (isSet || isRun);
}

export function isFourOfAKind(cards: string[]): boolean {
  return cards.length === 4 && new Set(cards.map(rankOf)).size === 1;
}

export function countFoursOfAKind(cards: string[]): number {
  const ranks = [...new Set(cards.map(rankOf))];
  return ranks.filter((rank) => isFourOfAKind(cards.filter((card) => rankOf(card) === rank)))
    .length;
}

/** Every meld that the card makes with some of the others, the longest first. */
export function meldsWith(card: string, others: string[]): string[][] {
  const set = byRank([card, ...others.filter((other) => rankOf(other) === rankOf(card))]);
  const smallerSets = without(set, [card]).map((left) => without(set, [left]));
  const suit = byRank([card, ...others.filter((other) => suitOf(other) === suitOf(card))]);
  const stretches = suit.flatMap((_, from) => suit.map((__, to) => suit.slice(from, to + 1)));
  return [set, ...smallerSets, ...stretches]
    .filter((cards) => cards.includes(card) && isMeld(cards))
    .sort((one, other) => other.length - one.length);
}

export function arrange(cards: string[]): Arrangement {
  const [first, ...rest] = byRank(cards);
  if (first === undefined) return { melds: [], loose: [], count: 0 };
  const melded = meldsWith(first, rest).map((meld) => {
    const after = arrange(without(rest, meld));
    return { ...after, melds: [meld, ...after.melds] };
  });
  const { melds, loose, count } = arrange(rest);
  const unmelded = { melds, loose: [first, ...loose], count: count + pointsOf(first) };
  return [...melded, unmelded].reduce((best, next) => (next.count < best.count ? next : best));
}
