import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useWallet, walletQuery } from "#player/session/use-member.ts";
import type { Round } from "../pending-bet.ts";

const QUIET_TIME = 1_000;

/** The balance after the latest shot, whatever order the answers come in. */
export function useShotBalance(isAwaitingAnswers: boolean): {
  balance: string | undefined;
  learn(round: Round): void;
} {
  const queryClient = useQueryClient();
  const walletBalance = useWallet().data?.sumBalance;
  const [latest, setLatest] = useState<Round>();
  const refreshWallet = (): Promise<void> =>
    queryClient.invalidateQueries({ queryKey: walletQuery.queryKey });

  // Once the cannon is quiet the wallet takes over again, since other things can change it.
  useEffect(() => {
    if (isAwaitingAnswers || !latest) return;
    let isQuiet = true;
    const timer = setTimeout(async () => {
      await refreshWallet();
      const hasRefreshed = !queryClient.getQueryState(walletQuery.queryKey)?.isInvalidated;
      if (isQuiet && hasRefreshed) setLatest(undefined);
    }, QUIET_TIME);
    return () => {
      isQuiet = false;
      clearTimeout(timer);
    };
  }, [isAwaitingAnswers, latest]);

  useEffect(() => () => void refreshWallet(), []);

  return {
    balance: latest?.sumBalance ?? walletBalance,
    learn: (round) =>
      setLatest((old) => (old && BigInt(old.roundId) > BigInt(round.roundId) ? old : round)),
  };
}
