import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type * as contract from "#contract/admin/privacy";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export const PRIVACY_TOPIC = "privacy";

export function useRequests(
  status: "open" | "answered",
): UseInfiniteQueryResult<contract.RegisteredRequest[]> {
  return usePagedList([PRIVACY_TOPIC, status], (cursor) =>
    api<typeof contract.listRequests>("GET /admin/api/privacy/requests", {
      query: { status, cursor },
    }),
  );
}

export function logRequest(body: contract.LoggedRequest): Promise<null> {
  return api<typeof contract.logRequest>("POST /admin/api/privacy/requests", { body });
}

export function answerRequest(id: string, body: contract.Answer): Promise<null> {
  return api<typeof contract.answerRequest>("POST /admin/api/privacy/requests/:id/answer", {
    params: { id },
    body,
  });
}
