import type { QueryKey } from "@tanstack/react-query";
import { keepPreviousData, type UseInfiniteQueryResult } from "@tanstack/react-query";
import { type ListPage, usePages } from "#shared/use-pages.ts";

/** The rows stay while a filter changes, so that a click on one is never lost. */
export function usePagedList<Row>(
  queryKey: QueryKey,
  readPage: (cursor: string) => Promise<ListPage<Row>>,
): UseInfiniteQueryResult<Row[]> {
  return usePages(queryKey, readPage, { placeholderData: keepPreviousData });
}
