import type { Floats } from "../../fairness.ts";
import type { Money } from "../../money.ts";
import { drawFrom, multiplied, returnOf } from "../counting.ts";
import type { Fraction } from "../fraction.ts";

export const SCRATCH_TICKETS = 10_000;
const CELLS = 9;

/** Tickets are numbered from 0 down this table. Each card is drawn afresh from all of them. */
export const SCRATCH_PRIZES = [
  { prize: 500, tickets: 1 },
  { prize: 100, tickets: 7 },
  { prize: 25, tickets: 40 },
  { prize: 10, tickets: 150 },
  { prize: 5, tickets: 400 },
  { prize: 2, tickets: 1_200 },
  { prize: 1, tickets: 1_500 },
  { prize: 0, tickets: 6_702 },
];

export interface ScratchCard {
  /** A multiple of the stake, or 0. */
  prize: number;
  /** The prize three times, and no other multiple more than twice. */
  cells: number[];
}

export function drawScratchCard(floats: Floats): ScratchCard {
  const prize = prizeOf(Math.floor(floats() * SCRATCH_TICKETS));
  const winning = prize > 0 ? [prize, prize, prize] : [];
  const pairs = SCRATCH_PRIZES.map((line) => line.prize)
    .filter((other) => other > 0 && other !== prize)
    .flatMap((other) => [other, other]);
  const others = drawFrom(pairs, CELLS - winning.length, floats);
  return { prize, cells: drawFrom([...winning, ...others], CELLS, floats) };
}

function prizeOf(ticket: number): number {
  let ticketsSoFar = 0;
  for (const { prize, tickets } of SCRATCH_PRIZES) {
    ticketsSoFar += tickets;
    if (ticket < ticketsSoFar) return prize;
  }
  return 0;
}

export function scratchPayout(stake: Money, { prize }: Pick<ScratchCard, "prize">): Money {
  return multiplied(stake, prize);
}

export const scratchReturn: Fraction = returnOf(
  SCRATCH_PRIZES.map(({ prize }) => prize),
  (line) => BigInt(SCRATCH_PRIZES[line]?.tickets ?? 0),
);
