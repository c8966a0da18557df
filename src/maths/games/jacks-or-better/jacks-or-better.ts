import type { Floats } from "../../fairness.ts";
import type { Money } from "../../money.ts";
import { drawFrom, multiplied } from "../counting.ts";
import type { Fraction } from "../fraction.ts";

export const HAND_SIZE = 5;
const RANKS = "23456789TJQKA";
const STRAIGHTS = `${RANKS} 2345A`;

/** A card is its rank and suit: "2C", "2D", "2H", "2S", "3C" and so on to "AS". */
export const DECK = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

/** The full-pay table has 6 for a flush, and returns over 99%. */
export const HAND_PAYS = {
  royalFlush: 800,
  straightFlush: 50,
  fourOfAKind: 25,
  fullHouse: 9,
  flush: 5,
  straight: 4,
  threeOfAKind: 3,
  twoPair: 2,
  jacksOrBetter: 1,
  nothing: 0,
};

/** Under best play. The tests count it again, over every deal and every way to hold. */
export const BEST_PLAY_RETURN: Fraction = {
  numerator: 19_624_227_086_928n,
  denominator: 19_933_230_517_200n,
};

export type HandName = keyof typeof HAND_PAYS;

export interface PokerHand {
  dealt: string[];
  /** The places that were kept, from 0. This and `final` are left out until the draw. */
  held?: number[];
  final?: string[];
}

/** Five cards to deal, then five that replace the discards from the left. */
export function drawPokerCards(floats: Floats): string[] {
  return drawFrom(DECK, 2 * HAND_SIZE, floats);
}

export function handOf(cards: string[]): HandName {
  const ranks = cards.map((card) => card.charAt(0));
  const different = [...RANKS].filter((rank) => ranks.includes(rank));
  if (different.length === HAND_SIZE) return unpairedHandOf(cards, different.join(""));

  const countOf = (rank: string): number => ranks.filter((other) => other === rank).length;
  const most = Math.max(...different.map(countOf));
  if (most === 4) return "fourOfAKind";
  if (most === 3) return different.length === 2 ? "fullHouse" : "threeOfAKind";
  if (different.length === 3) return "twoPair";
  return [..."JQKA"].some((rank) => countOf(rank) === 2) ? "jacksOrBetter" : "nothing";
}

function unpairedHandOf(cards: string[], risingRanks: string): HandName {
  const isFlush = new Set(cards.map((card) => card.charAt(1))).size === 1;
  if (!STRAIGHTS.includes(risingRanks)) return isFlush ? "flush" : "nothing";
  if (!isFlush) return "straight";
  return risingRanks === "TJQKA" ? "royalFlush" : "straightFlush";
}

export function endHand(
  stake: Money,
  cards: string[],
  held: number[],
): { outcome: Required<PokerHand>; payout: Money } {
  const dealt = cards.slice(0, HAND_SIZE);
  const stock = cards.slice(HAND_SIZE);
  const final = dealt.flatMap((card, place) => (held.includes(place) ? card : stock.splice(0, 1)));
  return { outcome: { dealt, held, final }, payout: multiplied(stake, HAND_PAYS[handOf(final)]) };
}
