import { type Money, pesos, sumOf } from "../money.ts";
import { findPlay, type LotteryKind } from "./lotteries.ts";
import type { Numbers } from "./plays.ts";
import { winOf } from "./prices.ts";

/** A line as it was sold: the stake in pesos, and the odds in hundredths. */
export interface SoldLine {
  play: string;
  pick: string;
  stake: string;
  odds: number;
}

export function scoreTicket(
  kind: LotteryKind,
  lines: SoldLine[],
  numbers: Numbers,
): { hits: number[]; payout: Money } {
  const hits = lines.map(({ play, pick }) => {
    const rule = findPlay(kind, play);
    if (!rule) throw new Error(`The lottery has no play "${play}"`);
    return rule.hits(pick, numbers);
  });
  const wins = lines.map((line, index) => winOf(pesos(line.stake), line.odds, hits[index]));
  return { hits, payout: sumOf(wins) };
}
