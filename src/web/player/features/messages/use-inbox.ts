import {
  type UseInfiniteQueryResult,
  type UseMutationResult,
  useMutation,
  useQueryClient,
} from "@tanstack/react-query";
import type { deleteInboxMessage, InboxMessage, listInbox, markInboxRead } from "#contract/inbox";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";
import { usePages } from "#shared/use-pages.ts";

export function useInbox(): UseInfiniteQueryResult<InboxMessage[]> {
  return usePages(["unread", "inbox"], (cursor) =>
    api<typeof listInbox>("GET /wps/relay/inbox", { query: { cursor } }),
  );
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
