import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/lottery";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import type { LotteryKind } from "#maths/lottery/lotteries";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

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

export function cancelDraw(
  id: string,
  body: BodyOf<typeof contract.cancelDraw>,
): Promise<ReplyOf<typeof contract.cancelDraw>> {
  return api<typeof contract.cancelDraw>("POST /admin/api/lottery/draws/:id/cancel", {
    params: { id },
    body,
  });
}

export function confirmResult(
  id: string,
  body: BodyOf<typeof contract.confirmResult>,
): Promise<ReplyOf<typeof contract.confirmResult>> {
  return api<typeof contract.confirmResult>("POST /admin/api/lottery/draws/:id/confirm", {
    params: { id },
    body,
  });
}

export function discardResult(
  id: string,
  body: BodyOf<typeof contract.discardResult>,
): Promise<ReplyOf<typeof contract.discardResult>> {
  return api<typeof contract.discardResult>("POST /admin/api/lottery/draws/:id/discard", {
    params: { id },
    body,
  });
}

export function proposeResult(
  id: string,
  body: BodyOf<typeof contract.proposeResult>,
): Promise<ReplyOf<typeof contract.proposeResult>> {
  return api<typeof contract.proposeResult>("POST /admin/api/lottery/draws/:id/result", {
    params: { id },
    body,
  });
}

export function useDrawRows(
  filters: Omit<QueryOf<typeof contract.listDrawRows>, "show">,
  show: QueryOf<typeof contract.listDrawRows>["show"],
): UseInfiniteQueryResult<RowsOf<typeof contract.listDrawRows>> {
  return usePagedList(["lottery", "draws", filters], (cursor) =>
    api<typeof contract.listDrawRows>("GET /admin/api/lottery/draws", {
      query: { ...filters, show, cursor },
    }),
  );
}

export function savePriceTable(
  body: BodyOf<typeof contract.savePriceTable>,
): Promise<ReplyOf<typeof contract.savePriceTable>> {
  return api<typeof contract.savePriceTable>("PUT /admin/api/lottery/prices", { body });
}

export function saveGameRules(
  body: BodyOf<typeof contract.saveGameRules>,
): Promise<ReplyOf<typeof contract.saveGameRules>> {
  return api<typeof contract.saveGameRules>("PUT /admin/api/lottery/games", { body });
}
