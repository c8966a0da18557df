import type { Floats } from "../../fairness.ts";
import { type Money, scale, sumOf } from "../../money.ts";
import { choose, returnOf } from "../counting.ts";
import type { Fraction } from "../fraction.ts";

export const COLOURS = ["yellow", "white", "pink", "blue", "red", "green"] as const;
export const MOST_COLOURS = 3;
const DICE = 3;

/** By the dice that show a colour. The fairground pays 4 for three, which returns only 92.13%. */
export const COLOUR_PAYS = [0, 2, 3, 14];

export type Colour = (typeof COLOURS)[number];

/** The stake is shared equally between the colours. */
export interface ColourBet {
  colours: Colour[];
}

export function drawColours(floats: Floats): Colour[] {
  return Array.from({ length: DICE }, () => COLOURS[Math.floor(floats() * 6)] as Colour);
}

export function colourPayout(stake: Money, { colours }: ColourBet, dice: Colour[]): Money {
  const multipliers = colours.map((colour) => {
    const matches = dice.filter((die) => die === colour).length;
    return BigInt(COLOUR_PAYS[matches] ?? 0);
  });
  return scale(stake, sumOf(multipliers), BigInt(colours.length));
}

/** Three of one colour pay more than any mix. */
export function largestColourPayout(stake: Money, bet: ColourBet): Money {
  return colourPayout(stake, bet, Array(DICE).fill(bet.colours[0]));
}

export const colourReturn: Fraction = returnOf(
  COLOUR_PAYS,
  (matches) => choose(DICE, matches) * 5n ** BigInt(DICE - matches),
);
