import type { Floats } from "../../fairness.ts";
import { CENTAVO, type Money, pesos, scale } from "../../money.ts";
import { addFractions, type Fraction } from "../fraction.ts";

/** A power of two, so that every ticket is exactly as likely as any other. */
export const JACKPOT_TICKETS = 2 ** 26;
/** What the house adds to the pool when the jackpot is won. */
export const JACKPOT_BASE = pesos("5000");
/** The part of each stake that goes to the pool. A centavo's share is a whole number of units. */
export const JACKPOT_SHARE: Fraction = { numerator: 15n, denominator: 1_000n };

/** All of the pool is paid out in the end, and the base is won in proportion to the stake. */
export const jackpotReturn: Fraction = addFractions(JACKPOT_SHARE, {
  numerator: JACKPOT_BASE / CENTAVO,
  denominator: BigInt(JACKPOT_TICKETS),
});

export function drawJackpotTicket(floats: Floats): number {
  return Math.floor(floats() * JACKPOT_TICKETS);
}

/** Each centavo staked holds one ticket, from 0 up, so every stake has the same return. */
export function winsJackpot(ticket: number, stake: Money): boolean {
  return BigInt(ticket) < stake / CENTAVO;
}

export function jackpotContribution(stake: Money): Money {
  return scale(stake, JACKPOT_SHARE.numerator, JACKPOT_SHARE.denominator);
}
