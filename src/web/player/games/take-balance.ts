import type { QueryClient } from "@tanstack/react-query";
import { pesos } from "#maths/money";
import { walletQuery } from "#player/session/use-member.ts";

/**
 * Shows the balance in a bet's reply. If `change` does not explain it, something else has moved
 * money too: the wallet is then asked again, and this gives false.
 */
export function takeBalance(queryClient: QueryClient, sumBalance: string, change: bigint): boolean {
  const { queryKey } = walletQuery;
  const { data: known, fetchStatus } = queryClient.getQueryState(queryKey) ?? {};
  const expected = known && fetchStatus === "idle" ? pesos(known.sumBalance) + change : undefined;
  const isExplained = expected === pesos(sumBalance);
  queryClient.setQueryData(queryKey, known && { ...known, sumBalance });
  // Either way, a screen that shows the balance's parts asks for them when it opens.
  void queryClient.invalidateQueries({ queryKey, refetchType: isExplained ? "none" : "active" });
  return isExplained;
}
