import { useState } from "react";
import { pesos } from "#maths/money";
import type { Round } from "../pending-bet.ts";
import { playSound } from "../sound.ts";
import { type BettingWithMoves, useBetting } from "../use-betting.ts";

export interface Paid {
  stake: string;
  payout: string;
}

interface ShownRound {
  betting: BettingWithMoves;
  isBusy: boolean;
  /** The last round, once it has been played out and until the next begins. */
  paid: Paid | undefined;
}

export function isWin(paid: Paid | undefined): boolean {
  return paid !== undefined && pesos(paid.payout) > pesos(paid.stake);
}

/** Betting for a game that animates an outcome, and only then says what it paid. */
export function useShownRound<Outcome>(
  gameId: string,
  animate: (outcome: Outcome, left: AbortSignal) => Promise<void>,
): ShownRound {
  const [last, setLast] = useState<Round>();
  const betting = useBetting(gameId, async (round, _, left) => {
    await animate(round.outcome as Outcome, left);
    if (left.aborted) return;
    setLast(round);
    playSound(isWin(round) ? "win" : "stop");
  });
  const isBusy = betting.phase !== "ready";
  return { betting, isBusy, paid: isBusy || betting.refusal ? undefined : last };
}
