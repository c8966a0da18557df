import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/lottery";
import type { ReplyOf } from "#contract/endpoint";
import type { LotteryKind } from "#maths/lottery/lotteries";
import { api } from "#shared/api.ts";

const EXPOSURE_PAUSE = 3_000;

export type NamedRules = ReplyOf<typeof contract.listGameRules>[number];

export const kindNames: Record<LotteryKind, string> = {
  five: "Five-digit",
  vietnam: "Vietnam-style",
  thai: "Thai-style",
};

export function useGameRules(): UseQueryResult<NamedRules[]> {
  return useQuery({
    queryKey: ["lottery", "games"],
    queryFn: () => api<typeof contract.listGameRules>("GET /admin/api/lottery/games"),
  });
}

export function usePriceTables(): UseQueryResult<contract.PriceTable[]> {
  return useQuery({
    queryKey: ["lottery", "prices"],
    queryFn: () => api<typeof contract.listPriceTables>("GET /admin/api/lottery/prices"),
  });
}

export function useExposure(id: string): UseQueryResult<ReplyOf<typeof contract.readExposure>> {
  return useQuery({
    queryKey: ["lottery", "draw", id],
    queryFn: () =>
      api<typeof contract.readExposure>("GET /admin/api/lottery/draws/:id", { params: { id } }),
    refetchInterval: EXPOSURE_PAUSE,
  });
}
