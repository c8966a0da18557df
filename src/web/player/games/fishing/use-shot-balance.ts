import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { pesos } from "#maths/money";
import { useWallet, walletQuery } from "#player/session/use-member.ts";
import type { Round } from "../pending-bet.ts";
import { takeBalance } from "../take-balance.ts";

const QUIET_TIME = 1_000;

/** The shots since the wallet was last right: the newest of them, and what all came to. */
interface Volley {
  latest: Round;
  change: bigint;
}

/** The balance after the latest shot, whatever order the answers come in. */
export function useShotBalance(
  isAwaitingAnswers: boolean,
  onMovedElsewhere: () => void,
): { balance: string | undefined; learn(round: Round): void } {
  const queryClient = useQueryClient();
  const walletBalance = useWallet().data?.sumBalance;
  const [volley, setVolley] = useState<Volley>();
  const explainedBalance = useRef<string>(undefined);

  // Once the cannon is quiet the wallet takes over again, since other things can change it.
  useEffect(() => {
    if (isAwaitingAnswers || !volley) return;
    const timer = setTimeout(() => {
      const { sumBalance } = volley.latest;
      if (takeBalance(queryClient, sumBalance, volley.change))
        explainedBalance.current = sumBalance;
      setVolley(undefined);
    }, QUIET_TIME);
    return () => clearTimeout(timer);
  }, [isAwaitingAnswers, volley]);

  useEffect(() => {
    if (walletBalance !== explainedBalance.current) onMovedElsewhere();
  }, [walletBalance]);

  useEffect(() => () => void queryClient.invalidateQueries({ queryKey: walletQuery.queryKey }), []);

  return {
    balance: volley?.latest.sumBalance ?? walletBalance,
    learn: (round) => setVolley((old) => withShot(old, round)),
  };
}

function withShot(volley: Volley | undefined, round: Round): Volley {
  const change = (volley?.change ?? 0n) + pesos(round.payout) - pesos(round.stake);
  const isOlder = volley && BigInt(volley.latest.roundId) > BigInt(round.roundId);
  return { latest: isOlder ? volley.latest : round, change };
}
