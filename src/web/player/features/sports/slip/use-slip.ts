import type { BetOrder } from "#contract/sports";
import { readHundredths, showHundredths } from "#maths/hundredths";
import { type Money, sumOf, toDecimal } from "#maths/money";
import { combinedOdds, type JudgedLeg, returnOf } from "#maths/sports/settle";
import { readTypedAmount } from "#maths/typed-amount";
import { useStatus } from "#player/session/use-status.ts";
import { useQuotes } from "../use-sports.ts";
import { changeSlip, type SlipPick, useSlipStore } from "./slip-store.ts";

export interface QuotedPick extends SlipPick {
  /** The present odds, which the player may not have accepted yet. */
  odds: string;
  isClosed: boolean;
  sharesMatch: boolean;
}

export interface Slip {
  picks: QuotedPick[];
  isAccumulator: boolean;
  combinedOdds: string;
  hasNewOdds: boolean;
  /** Empty until the slip can be placed. A single with no stake stays on the slip. */
  orders: BetOrder[];
  totalStake: bigint;
  possiblePayout: bigint;
  acceptOdds(): void;
}

function legsOf(picks: QuotedPick[]): JudgedLeg[] {
  return picks.map(({ odds }) => ({ odds: readHundredths(odds), verdict: null }));
}

function toOrder({ picks, stake }: { picks: QuotedPick[]; stake: Money }): BetOrder {
  const legs = picks.map(({ selection }) => ({ selectionId: selection.id, odds: selection.odds }));
  return { stake: toDecimal(stake), legs };
}

export function useSlip(): Slip {
  const { currency } = useStatus();
  const stored = useSlipStore();
  const quotes = useQuotes(stored.picks.map((pick) => pick.selection.id)).data;
  const picks = stored.picks.map((pick) => {
    const quote = quotes?.find(({ id }) => id === pick.selection.id);
    const sharesMatch = stored.picks.some(
      (other) => other !== pick && other.match.id === pick.match.id,
    );
    const odds = quote?.odds ?? pick.selection.odds;
    return { ...pick, odds, isClosed: quote?.isOpen === false, sharesMatch };
  });
  const isAccumulator = stored.mode === "accumulator" && picks.length > 1;
  const typed = isAccumulator
    ? [{ picks, text: stored.accumulatorStake }]
    : picks
        .filter((pick) => !pick.isClosed && pick.stake !== "")
        .map((pick) => ({ picks: [pick], text: pick.stake }));
  const bets = typed.flatMap((bet) => {
    const reading = readTypedAmount(bet.text, currency);
    return reading.ok ? [{ picks: bet.picks, stake: reading.amount }] : [];
  });
  const isBlocked = isAccumulator && picks.some((pick) => pick.isClosed || pick.sharesMatch);

  return {
    picks,
    isAccumulator,
    combinedOdds: showHundredths(combinedOdds(legsOf(picks))),
    hasNewOdds: picks.some((pick) => !pick.isClosed && pick.odds !== pick.selection.odds),
    orders: isBlocked || bets.length < typed.length ? [] : bets.map(toOrder),
    totalStake: sumOf(bets.map((bet) => bet.stake)),
    possiblePayout: sumOf(bets.map((bet) => returnOf(bet.stake, legsOf(bet.picks)))),
    acceptOdds: () =>
      changeSlip({
        picks: picks.map(({ match, selection, stake, odds }) => ({
          match,
          stake,
          selection: { ...selection, odds },
        })),
      }),
  };
}
