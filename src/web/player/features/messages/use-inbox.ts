import {
  type UseInfiniteQueryResult,
  type UseMutationResult,
  useInfiniteQuery,
  useMutation,
  useQueryClient,
} from "@tanstack/react-query";
import type { deleteInboxMessage, InboxMessage, listInbox, markInboxRead } from "#contract/inbox";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";

export function useInbox(): UseInfiniteQueryResult<InboxMessage[]> {
  return useInfiniteQuery({
    queryKey: ["unread", "inbox"],
    queryFn: ({ pageParam }) =>
      api<typeof listInbox>("GET /wps/relay/inbox", { query: { cursor: pageParam } }),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.list),
  });
}

function useInboxChange<Input>(
  change: (input: Input) => Promise<null>,
): UseMutationResult<null, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: change,
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["unread"] }),
    onError: (error) => toast.error(error),
  });
}

/** With no id, it marks every message. */
export function useMarkInboxRead(): UseMutationResult<null, Error, { id?: string }> {
  return useInboxChange((body) =>
    api<typeof markInboxRead>("POST /wps/relay/inbox/read", { body }),
  );
}

export function useDeleteMessage(): UseMutationResult<null, Error, { id: string }> {
  return useInboxChange((params) =>
    api<typeof deleteInboxMessage>("DELETE /wps/relay/inbox/:id", { params }),
  );
}
