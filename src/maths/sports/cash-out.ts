import { type Money, scale, wholeCentavos } from "../money.ts";
import type { Backed, Sport } from "./markets.ts";
import { factorOf, type JudgedLeg } from "./settle.ts";

/** A leg whose match is still to come. All odds are in hundredths. */
export interface ComingLeg {
  taken: number;
  present: number;
  /** The present odds of every side of its market, its own included. */
  market: number[];
  /** How much of its stake a push is expected to hand back. */
  pushPercent: number;
}

interface Fraction {
  over: bigint;
  under: bigint;
}

/** Odds say nothing of a push. These are cautious estimates of a result landing on a whole line. */
const PUSH_PERCENTS: Record<Sport, number> = {
  football: 30,
  basketball: 4,
  boxing: 10,
  esports: 50,
};

export function pushPercentOf(sport: Sport, { kind, line }: Omit<Backed, "side">): number {
  if (kind === "winner")
    return sport === "football" || sport === "basketball" ? 0 : PUSH_PERCENTS[sport];
  if (Number.isInteger(line)) return PUSH_PERCENTS[sport];
  // Half of a quarter line's stake is on a whole line.
  return Number.isInteger(line * 2) ? 0 : PUSH_PERCENTS[sport] / 2;
}

function productOf(factors: bigint[]): bigint {
  return factors.reduce((total, factor) => total * factor, 1n);
}

/** The odds that were taken, times the chance that the market gives once its margin is taken out. */
function worthUnlessPushed({ taken, present, market }: ComingLeg): Fraction {
  const product = productOf(market.map(BigInt));
  const chances = market.reduce((total, odds) => total + product / BigInt(odds), 0n);
  return { over: (BigInt(taken) * product) / BigInt(present), under: 100n * chances };
}

/** A push takes away a leg's gain. A loss is left whole, since the estimate is a high one. */
function worthOf(leg: ComingLeg): Fraction {
  const { over, under } = worthUnlessPushed(leg);
  if (over <= under) return { over, under };
  return { over: 100n * over - BigInt(leg.pushPercent) * (over - under), under: 100n * under };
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
