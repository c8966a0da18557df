import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type {
  changePokerTable,
  DeskTable,
  listDeskTables,
  TableTerms,
} from "#contract/admin/poker";
import { api } from "#shared/api.ts";

const ASK_EVERY = 5_000;

export function useDeskTables(): UseQueryResult<DeskTable[]> {
  return useQuery({
    queryKey: ["poker", "tables"],
    queryFn: () => api<typeof listDeskTables>("GET /admin/api/poker/tables"),
    select: ({ list }) => list,
    refetchInterval: ASK_EVERY,
  });
}

export function saveTable(id: string, body: TableTerms & { version: number }): Promise<null> {
  return api<typeof changePokerTable>("PUT /admin/api/poker/tables/:id", { params: { id }, body });
}
