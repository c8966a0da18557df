import { type Money, scale, ZERO } from "../money.ts";
import type { Backed, Sport } from "./markets.ts";

export const VERDICTS = ["won", "half_won", "push", "half_lost", "lost", "void"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Goals, points or maps. A bout's winner has 1, and its total is the rounds completed. */
export interface Score {
  home: number;
  away: number;
  rounds?: number;
}

export type MatchResult = Score | "void";

export interface JudgedLeg {
  /** In hundredths. */
  odds: number;
  verdict: Verdict | null;
}

export function judge(sport: Sport, backed: Backed, result: MatchResult): Verdict {
  if (result === "void") return "void";
  if (backed.kind === "winner" && sport === "football" && result.home === result.away) {
    return backed.side === "draw" ? "won" : "lost";
  }
  if (backed.side === "draw") return "lost";
  // A quarter line is half a stake on each neighbouring line, so a margin of a quarter pushes one.
  const margin = marginOf(backed, result);
  if (margin === 0) return "push";
  if (margin > 0) return margin === 0.25 ? "half_won" : "won";
  return margin === -0.25 ? "half_lost" : "lost";
}

function marginOf({ kind, line, side }: Backed, { home, away, rounds }: Score): number {
  const margin = kind === "total" ? (rounds ?? home + away) - line : home - away + line;
  return side === "home" || side === "over" ? margin : -margin;
}

/** What a leg multiplies the stake by, in two-hundredths. An undecided one is taken to win. */
export function factorOf({ odds, verdict }: JudgedLeg): bigint {
  const factors = {
    won: 2 * odds,
    half_won: odds + 100,
    push: 200,
    void: 200,
    half_lost: 100,
    lost: 0,
  };
  return BigInt(factors[verdict ?? "won"]);
}

/** The most that a bet can still pay, which is its payout once every leg is decided. */
export function returnOf(stake: Money, legs: JudgedLeg[]): Money {
  const product = legs.reduce((total, leg) => total * factorOf(leg), 1n);
  return scale(stake, product, 200n ** BigInt(legs.length));
}

/** One lost leg ends an accumulator at once. */
export function endingOf(stake: Money, legs: JudgedLeg[]): Money | "open" | "refund" {
  if (legs.some(({ verdict }) => verdict === "lost")) return ZERO;
  if (legs.some(({ verdict }) => verdict === null)) return "open";
  return legs.every(({ verdict }) => verdict === "void") ? "refund" : returnOf(stake, legs);
}

/** In hundredths, rounded down. Payouts use the exact product. */
export function combinedOdds(legs: { odds: number }[]): number {
  const product = legs.reduce((total, leg) => total * BigInt(leg.odds), 100n);
  return Number(product / 100n ** BigInt(legs.length));
}
