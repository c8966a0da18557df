import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/protection";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function lowerLimit(
  id: string,
  body: BodyOf<typeof contract.lowerLimit>,
): Promise<ReplyOf<typeof contract.lowerLimit>> {
  return api<typeof contract.lowerLimit>("PUT /admin/api/players/:id/limits", {
    params: { id },
    body,
  });
}

export function excludePlayer(
  id: string,
  body: BodyOf<typeof contract.excludePlayer>,
): Promise<ReplyOf<typeof contract.excludePlayer>> {
  return api<typeof contract.excludePlayer>("POST /admin/api/players/:id/exclusion", {
    params: { id },
    body,
  });
}

export function reopenAccount(
  id: string,
  body: BodyOf<typeof contract.reopenAccount>,
): Promise<ReplyOf<typeof contract.reopenAccount>> {
  return api<typeof contract.reopenAccount>("POST /admin/api/players/:id/reopen", {
    params: { id },
    body,
  });
}

export function usePlayerProtection(
  playerId: string,
): UseQueryResult<ReplyOf<typeof contract.readPlayerProtection>> {
  return useQuery({
    queryKey: ["players", playerId, "protection"],
    queryFn: () =>
      api<typeof contract.readPlayerProtection>("GET /admin/api/players/:id/protection", {
        params: { id: playerId },
      }),
  });
}
