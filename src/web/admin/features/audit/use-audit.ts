import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type * as contract from "#contract/admin/audit";
import type { QueryOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export function useAudit(
  filters: QueryOf<typeof contract.searchAudit>,
): UseInfiniteQueryResult<RowsOf<typeof contract.searchAudit>> {
  return usePagedList(["audit", filters], (cursor) =>
    api<typeof contract.searchAudit>("GET /admin/api/audit", {
      query: { ...filters, cursor, limit: 50 },
    }),
  );
}
