import type { QueryKey } from "@tanstack/react-query";
import {
  type InfiniteData,
  type UseInfiniteQueryOptions,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
} from "@tanstack/react-query";

export interface ListPage<Item> {
  list: Item[];
  nextCursor: string | null;
}

type Options<Item> = Omit<
  UseInfiniteQueryOptions<ListPage<Item>, Error, Item[], QueryKey, string>,
  "queryKey" | "queryFn" | "initialPageParam" | "getNextPageParam"
>;

export function joinPages<Item>({ pages }: InfiniteData<ListPage<Item>>): Item[] {
  return pages.flatMap((page) => page.list);
}

/** A list that the server pages by key. The first page's cursor is empty. */
export function usePages<Item>(
  queryKey: QueryKey,
  readPage: (cursor: string) => Promise<ListPage<Item>>,
  options: Options<Item> = {},
): UseInfiniteQueryResult<Item[]> {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => readPage(pageParam),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    select: joinPages,
    ...options,
  });
}
