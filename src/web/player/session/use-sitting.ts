import { queryOptions } from "@tanstack/react-query";
import { create } from "zustand";
import type { readSitting } from "#contract/protection";
import { api } from "#shared/api.ts";
import { ApiError } from "#shared/api-error.ts";

const ASK_EVERY = 60_000;

/** Time played and net result as the server counts them, over every game and device. */
export const sittingQuery = queryOptions({
  queryKey: ["member", "sitting"],
  queryFn: () => api<typeof readSitting>("GET /wps/member/sitting"),
  refetchInterval: ASK_EVERY,
  staleTime: 0,
  gcTime: 0,
});

/** Counts the bets that were refused because a reality check is due. */
export const useCheckDemands = create<number>(() => 0);

export function demandRealityCheck(): void {
  useCheckDemands.setState((count) => count + 1, true);
}

export function isRefusedForCheck(error: unknown): boolean {
  return error instanceof ApiError && error.failure.errorCode === "reality_check_due";
}
