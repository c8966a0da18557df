import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/settings";
import type { ParamsOf, ReplyOf } from "#contract/endpoint";
import type { ApiRequest } from "#shared/api.ts";
import { api } from "#shared/api.ts";

export function useSection(
  name: ParamsOf<typeof contract.readSection>["section"],
): UseQueryResult<ReplyOf<typeof contract.readSection>> {
  return useQuery({
    queryKey: ["settings", name],
    queryFn: () =>
      api<typeof contract.readSection>("GET /admin/api/settings/:section", {
        params: { section: name },
      }),
    gcTime: 0,
  });
}

export function saveSection(
  request: ApiRequest<typeof contract.saveSection>,
): Promise<ReplyOf<typeof contract.saveSection>> {
  return api<typeof contract.saveSection>("PUT /admin/api/settings/:section", request);
}
