import { type UseInfiniteQueryResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/compliance-cases";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";
import { ALERTS_TOPIC } from "./use-alerts.ts";

export function useCases(
  status: contract.CaseRow["status"],
): UseInfiniteQueryResult<contract.CaseRow[]> {
  return usePagedList([ALERTS_TOPIC, "cases", status], (cursor) =>
    api<typeof contract.listCases>("GET /admin/api/compliance/cases", {
      query: { status, cursor },
    }),
  );
}

export function useCase(id: string): UseQueryResult<contract.CaseDetail> {
  return useQuery({
    queryKey: [ALERTS_TOPIC, "case", id],
    queryFn: () =>
      api<typeof contract.readCase>("GET /admin/api/compliance/cases/:id", { params: { id } }),
  });
}

export function openCase(body: contract.Opening): Promise<{ id: string }> {
  return api<typeof contract.openCase>("POST /admin/api/compliance/cases", { body });
}

export function planCase(id: string, body: contract.Plan): Promise<null> {
  return api<typeof contract.planCase>("PUT /admin/api/compliance/cases/:id", {
    params: { id },
    body,
  });
}

export function gatherItem(id: string, body: contract.Item): Promise<null> {
  return api<typeof contract.gatherItem>("PUT /admin/api/compliance/cases/:id/items", {
    params: { id },
    body,
  });
}

export function noteCase(id: string, body: { text: string }): Promise<null> {
  return api<typeof contract.noteCase>("POST /admin/api/compliance/cases/:id/notes", {
    params: { id },
    body,
  });
}

export function closeCase(id: string, body: contract.Ending): Promise<null> {
  return api<typeof contract.closeCase>("POST /admin/api/compliance/cases/:id/close", {
    params: { id },
    body,
  });
}
