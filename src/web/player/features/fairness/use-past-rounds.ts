import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { listRounds, RoundSummary } from "#contract/bet-history";
import { api } from "#shared/api.ts";
import { usePages } from "#shared/use-pages.ts";

export function usePastRounds(seedHash?: string): UseInfiniteQueryResult<RoundSummary[]> {
  return usePages(
    ["wallet", "rounds to check", seedHash],
    (cursor) =>
      api<typeof listRounds>("GET /wps/member/records/bets", { query: { seedHash, cursor } }),
    { gcTime: 0 },
  );
}
