import { type QueryClient, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import type { OwnBet } from "#contract/tables";
import { walletQuery } from "#player/session/use-member.ts";
import { sittingQuery } from "#player/session/use-sitting.ts";
import { adoptSitting, currentSitting } from "../sitting.ts";

type Bets = Pick<OwnBet, "betId" | "status">[];

/** The bets and the balance that the page last had together with their net result. */
const told = new WeakMap<QueryClient, { standing: string; balance: string }>();

function standingOf(bets: Bets): string {
  return bets.map((bet) => bet.betId + bet.status).join();
}

export function noteFiguresTold(queryClient: QueryClient, bets: Bets, balance: string): void {
  told.set(queryClient, { standing: standingOf(bets), balance });
}

/** Asks for the balance and the net result whenever a bet is accepted or paid, unless they came with it. */
export function useFiguresAfter(bets: Bets, balance: string | undefined): string {
  const queryClient = useQueryClient();
  const standing = standingOf(bets);

  function askForNet(): void {
    told.delete(queryClient);
    const { queryKey } = sittingQuery;
    void queryClient
      .cancelQueries({ queryKey })
      .then(() => queryClient.invalidateQueries({ queryKey }));
  }

  useEffect(() => {
    if (told.get(queryClient)?.standing === standing) return;
    void queryClient.invalidateQueries({ queryKey: walletQuery.queryKey, exact: true });
    askForNet();
  }, [standing]);

  // The balance also moves with play in other games and on other devices.
  useEffect(() => {
    if (told.get(queryClient)?.balance !== balance) askForNet();
  }, [balance]);

  const sitting = useQuery(sittingQuery).data;
  useEffect(() => {
    if (sitting) adoptSitting(sitting);
  }, [sitting]);
  return sitting?.net ?? currentSitting().net;
}
