import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/privacy";
import type { BodyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function useRetention(id: string): UseQueryResult<contract.Retention> {
  return useQuery({
    queryKey: ["players", id, "retention"],
    queryFn: () =>
      api<typeof contract.readRetention>("GET /admin/api/players/:id/retention", {
        params: { id },
      }),
  });
}

export function setLegalHold(
  id: string,
  body: BodyOf<typeof contract.setLegalHold>,
): Promise<null> {
  return api<typeof contract.setLegalHold>("PUT /admin/api/players/:id/legal-hold", {
    params: { id },
    body,
  });
}
