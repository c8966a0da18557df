import { type Money, scale, wholeCentavos } from "../money.ts";
import { factorOf, type JudgedLeg } from "./settle.ts";

/** A leg whose match is still to come. All odds are in hundredths. */
export interface ComingLeg {
  taken: number;
  present: number;
  /** The present odds of every side of its market, its own included. */
  market: number[];
}

function productOf(factors: bigint[]): bigint {
  return factors.reduce((total, factor) => total * factor, 1n);
}

/** The odds that were taken, times the chance that the market gives once its margin is taken out. */
function worthOf({ taken, present, market }: ComingLeg): { over: bigint; under: bigint } {
  const product = productOf(market.map(BigInt));
  const chances = market.reduce((total, odds) => total + product / BigInt(odds), 0n);
  return { over: (BigInt(taken) * product) / BigInt(present), under: 100n * chances };
}

/** No market's chances add up to less than one, so at unchanged prices this never passes the stake. */
export function cashOutValue(
  stake: Money,
  decided: JudgedLeg[],
  coming: ComingLeg[],
  feePercent: number,
): Money {
  const parts = [
    ...decided.map((leg) => ({ over: factorOf(leg), under: 200n })),
    ...coming.map(worthOf),
    { over: BigInt(100 - feePercent), under: 100n },
  ];
  const over = productOf(parts.map((part) => part.over));
  return wholeCentavos(scale(stake, over, productOf(parts.map((part) => part.under))));
}

/** A cash-out stands whatever becomes of the legs to come. It follows a correction of the others. */
export function correctedCashOut(
  accepted: Money,
  legs: (JudgedLeg & { verdictAtCashOut: JudgedLeg["verdict"] })[],
): Money {
  const decided = legs.filter(({ verdictAtCashOut }) => verdictAtCashOut !== null);
  const then = decided.map(({ odds, verdictAtCashOut }) =>
    factorOf({ odds, verdict: verdictAtCashOut }),
  );
  return scale(accepted, productOf(decided.map(factorOf)), productOf(then));
}
