import { arrange, meldsWith, pointsOf, rankOf, suitOf, without } from "./melds.ts";
import { fits, type Move, type Sight } from "./moves.ts";

/** A plain opponent, who exposes all that it can. `whim` is a random number from 0 to 1. */
export function botMove(sight: Sight, whim: number): Move {
  const { melds, loose, count } = arrange(sight.cards);
  // The more cards are left to draw, the higher the others' counts are likely to be.
  const isLow = count <= 4 + sight.stock * whim * 1.5;
  if (sight.phase === "answer") return { kind: isLow ? "challenge" : "fold" };
  if (sight.phase === "draw") return isLow && sight.mayCall ? { kind: "callDraw" } : pickUp(sight);
  const [cards] = melds;
  if (cards) return { kind: "meld", cards };
  return findLayOff(sight) ?? { kind: "discard", card: leastUseful(loose) };
}

/** The player's own cards that make the best meld with the last discard, if any do. */
export function findTake({
  cards,
  discards,
}: Pick<Sight, "cards" | "discards">): string[] | undefined {
  const discard = discards.at(-1);
  if (!discard) return undefined;
  const countAfter = (used: string[]): number => arrange(without(cards, used)).count;
  return meldsWith(discard, cards)
    .map((meld) => without(meld, [discard]))
    .sort((one, other) => countAfter(one) - countAfter(other))[0];
}

function pickUp(sight: Sight): Move {
  const cards = findTake(sight);
  return cards ? { kind: "take", cards } : { kind: "draw" };
}

function findLayOff({ cards, melds }: Sight): Move | undefined {
  for (const card of cards) {
    const meld = melds.findIndex((one) => fits(one.cards, [card]));
    if (meld >= 0) return { kind: "layOff", meld, cards: [card] };
  }
  return undefined;
}

function leastUseful(loose: string[]): string {
  const isNear = (card: string, other: string): boolean =>
    Math.abs(rankOf(card) - rankOf(other)) <= (suitOf(card) === suitOf(other) ? 1 : 0);
  const burdenOf = (card: string): number =>
    pointsOf(card) - (without(loose, [card]).some((other) => isNear(card, other)) ? 4 : 0);
  return loose.reduce((worst, card) => (burdenOf(card) >= burdenOf(worst) ? card : worst));
}
