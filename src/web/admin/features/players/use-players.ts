import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as paymentsContract from "#contract/admin/payments";
import type * as playersContract from "#contract/admin/players";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export function correctPlayerBirthday(
  id: string,
  body: BodyOf<typeof playersContract.correctPlayerBirthday>,
): Promise<ReplyOf<typeof playersContract.correctPlayerBirthday>> {
  return api<typeof playersContract.correctPlayerBirthday>("PUT /admin/api/players/:id/birthday", {
    params: { id },
    body,
  });
}

export function setFreezes(
  body: BodyOf<typeof playersContract.setFreezes>,
): Promise<ReplyOf<typeof playersContract.setFreezes>> {
  return api<typeof playersContract.setFreezes>("PUT /admin/api/freezes", { body });
}

export function useLinkedAccounts(
  playerId: string,
): UseQueryResult<ReplyOf<typeof playersContract.listLinkedAccounts>> {
  return useQuery({
    queryKey: ["players", playerId, "linked"],
    queryFn: () =>
      api<typeof playersContract.listLinkedAccounts>("GET /admin/api/players/:id/linked", {
        params: { id: playerId },
      }),
  });
}

export function usePlayerPayments(
  playerId: string,
): UseQueryResult<ReplyOf<typeof paymentsContract.readPlayerPayments>> {
  return useQuery({
    queryKey: ["payments", "player", playerId],
    queryFn: () =>
      api<typeof paymentsContract.readPlayerPayments>("GET /admin/api/players/:id/payments", {
        params: { id: playerId },
      }),
  });
}

export function waiveTurnover(
  id: string,
  body: BodyOf<typeof paymentsContract.waiveTurnover>,
): Promise<ReplyOf<typeof paymentsContract.waiveTurnover>> {
  return api<typeof paymentsContract.waiveTurnover>("POST /admin/api/players/:id/turnover/waive", {
    params: { id },
    body,
  });
}

export function restrictPlayer(
  id: string,
  body: BodyOf<typeof playersContract.restrictPlayer>,
): Promise<ReplyOf<typeof playersContract.restrictPlayer>> {
  return api<typeof playersContract.restrictPlayer>("POST /admin/api/players/:id/restrictions", {
    params: { id },
    body,
  });
}

export function messagePlayer(
  id: string,
  body: BodyOf<typeof playersContract.messagePlayer>,
): Promise<ReplyOf<typeof playersContract.messagePlayer>> {
  return api<typeof playersContract.messagePlayer>("POST /admin/api/players/:id/messages", {
    params: { id },
    body,
  });
}

export function setTag(
  id: string,
  body: BodyOf<typeof playersContract.setTag>,
): Promise<ReplyOf<typeof playersContract.setTag>> {
  return api<typeof playersContract.setTag>("PUT /admin/api/players/:id/tags", {
    params: { id },
    body,
  });
}

export function revealPlayer(id: string): Promise<ReplyOf<typeof playersContract.revealPlayer>> {
  return api<typeof playersContract.revealPlayer>("POST /admin/api/players/:id/reveal", {
    params: { id },
  });
}

export function usePlayers(
  filters: QueryOf<typeof playersContract.searchPlayers>,
): UseInfiniteQueryResult<RowsOf<typeof playersContract.searchPlayers>> {
  return usePagedList(["players", "search", filters], (cursor) =>
    api<typeof playersContract.searchPlayers>("GET /admin/api/players", {
      query: { ...filters, cursor },
    }),
  );
}
