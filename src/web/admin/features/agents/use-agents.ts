import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type * as contract from "#contract/admin/agents";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export function useContracts(
  filters: QueryOf<typeof contract.listContracts>,
): UseInfiniteQueryResult<RowsOf<typeof contract.listContracts>> {
  return usePagedList(["agents", "contracts", filters], (cursor) =>
    api<typeof contract.listContracts>("GET /admin/api/agents/contracts", {
      query: { ...filters, cursor },
    }),
  );
}

export function endContract(
  id: string,
  body: BodyOf<typeof contract.endContract>,
): Promise<ReplyOf<typeof contract.endContract>> {
  return api<typeof contract.endContract>("POST /admin/api/agents/contracts/:id/end", {
    params: { id },
    body,
  });
}

export function offerContract(
  body: BodyOf<typeof contract.offerContract>,
): Promise<ReplyOf<typeof contract.offerContract>> {
  return api<typeof contract.offerContract>("POST /admin/api/agents/contracts", { body });
}

export function useStatements(
  filters: Omit<QueryOf<typeof contract.listStatements>, "status">,
  status: QueryOf<typeof contract.listStatements>["status"],
): UseInfiniteQueryResult<RowsOf<typeof contract.listStatements>> {
  return usePagedList(["agents", "statements", filters], (cursor) =>
    api<typeof contract.listStatements>("GET /admin/api/agents/statements", {
      query: { ...filters, status, cursor },
    }),
  );
}

export function decideStatement(
  id: string,
  body: BodyOf<typeof contract.decideStatement>,
): Promise<ReplyOf<typeof contract.decideStatement>> {
  return api<typeof contract.decideStatement>("POST /admin/api/agents/statements/:id/decision", {
    params: { id },
    body,
  });
}

export function moveMember(
  body: BodyOf<typeof contract.moveMember>,
): Promise<ReplyOf<typeof contract.moveMember>> {
  return api<typeof contract.moveMember>("PUT /admin/api/agents/placement", { body });
}

export function setRates(
  body: BodyOf<typeof contract.setRates>,
): Promise<ReplyOf<typeof contract.setRates>> {
  return api<typeof contract.setRates>("PUT /admin/api/agents/rates", { body });
}

export function useTree(
  query: QueryOf<typeof contract.listTree>,
): UseInfiniteQueryResult<RowsOf<typeof contract.listTree>> {
  return usePagedList(["agents", "tree", query], (cursor) =>
    api<typeof contract.listTree>("GET /admin/api/agents", { query: { ...query, cursor } }),
  );
}
