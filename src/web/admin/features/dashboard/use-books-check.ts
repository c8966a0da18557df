import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { readBooksCheck } from "#contract/admin/reports";
import type { ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function useBooksCheck(): UseQueryResult<ReplyOf<typeof readBooksCheck>> {
  return useQuery({
    queryKey: ["dashboard", "books-check"],
    queryFn: () => api<typeof readBooksCheck>("GET /admin/api/books-check"),
  });
}
