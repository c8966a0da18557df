import type { Floats } from "../../fairness.ts";
import type { Money } from "../../money.ts";
import { pointsOf } from "../baccarat/baccarat.ts";
import { drawFrom, multiplied } from "../counting.ts";
import type { Fraction } from "../fraction.ts";

const DECK = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const DEALER_STANDS_ON = 5;

/** Times the stake. The dealer wins equal points, which is the house's edge. */
export const LUCKY_9_PAYS = { lucky9: 2.5, higher: 2, bothLucky: 1, equal: 0, lower: 0 };

/** Hitting on 0 to 5, over every deal of six cards. The tests count it again. */
export const LUCKY_9_RETURN: Fraction = {
  numerator: 28_027_837_184n,
  denominator: 29_316_268_800n,
};

export type Lucky9Ending = keyof typeof LUCKY_9_PAYS;

export interface Lucky9Hands {
  player: string[];
  /** Left out until the player has chosen. */
  dealer?: string[];
}

/** Two cards for the player, two for the dealer, and then a third for each, used or not. */
export function drawLucky9(floats: Floats): string[] {
  return drawFrom(DECK, 6, floats);
}

export function isLucky9(hand: string[]): boolean {
  return hand.length === 2 && pointsOf(hand) === 9;
}

export function endingOf({ player, dealer }: Required<Lucky9Hands>): Lucky9Ending {
  if (isLucky9(player)) return isLucky9(dealer) ? "bothLucky" : "lucky9";
  const lead = pointsOf(player) - pointsOf(dealer);
  if (lead < 0 || isLucky9(dealer)) return "lower";
  return lead > 0 ? "higher" : "equal";
}

export function endLucky9(
  stake: Money,
  cards: string[],
  hits: boolean,
): { outcome: Required<Lucky9Hands>; payout: Money } {
  const [player, dealer] = [cards.slice(0, 2), cards.slice(2, 4)];
  if (hits) player.push(...cards.slice(4, 5));
  if (pointsOf(dealer) < DEALER_STANDS_ON) dealer.push(...cards.slice(5, 6));
  const outcome = { player, dealer };
  return { outcome, payout: multiplied(stake, LUCKY_9_PAYS[endingOf(outcome)]) };
}
