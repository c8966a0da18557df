import {
  type UseInfiniteQueryResult,
  useInfiniteQuery,
  useQueryClient,
} from "@tanstack/react-query";

export const AGENT_TOPIC = "agent";

export function usePages<Item>(
  key: unknown[],
  readPage: (cursor: string) => Promise<{ list: Item[]; nextCursor: string | null }>,
): UseInfiniteQueryResult<Item[]> {
  return useInfiniteQuery({
    queryKey: [AGENT_TOPIC, ...key],
    queryFn: ({ pageParam }) => readPage(pageParam),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.list),
    staleTime: 0,
  });
}

/** Waits for a change, then shows how things stand, whether it worked or not. */
export function useRefreshAfter(): <Reply>(change: Promise<Reply>) => Promise<Reply> {
  const queryClient = useQueryClient();
  return (change) =>
    change.finally(() => queryClient.invalidateQueries({ queryKey: [AGENT_TOPIC] }));
}
