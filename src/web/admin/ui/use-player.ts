import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/players";
import type { ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function usePlayer(id: string): UseQueryResult<ReplyOf<typeof contract.readPlayer>> {
  return useQuery({
    queryKey: ["players", id],
    queryFn: () =>
      api<typeof contract.readPlayer>("GET /admin/api/players/:id", { params: { id } }),
  });
}
