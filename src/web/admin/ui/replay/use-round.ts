import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { readRound } from "#contract/admin/rounds";
import type { ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function useRound(id: string): UseQueryResult<ReplyOf<typeof readRound>> {
  return useQuery({
    queryKey: ["rounds", id],
    queryFn: () => api<typeof readRound>("GET /admin/api/rounds/:id", { params: { id } }),
  });
}
