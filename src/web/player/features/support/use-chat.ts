import {
  type UseInfiniteQueryResult,
  type UseMutationResult,
  useMutation,
  useQueryClient,
} from "@tanstack/react-query";
import { useEffect } from "react";
import type { z } from "zod";
import type {
  ChatMessage,
  listChatMessages,
  markChatRead,
  newChatMessage,
  sendChatMessage,
} from "#contract/chat";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";
import { joinPages, usePages } from "#shared/use-pages.ts";

const CHAT_KEY = ["unread", "chat"] as const;

/** The conversation, oldest first. The live stream has it fetched again when a message arrives. */
export function useConversation(): UseInfiniteQueryResult<ChatMessage[]> {
  return usePages(
    CHAT_KEY,
    (cursor) =>
      api<typeof listChatMessages>("GET /wps/relay/chat/messages", {
        query: { cursor, limit: 50 },
      }),
    { select: (data) => joinPages(data).reverse() },
  );
}

export function useMarkChatRead(messageId: string | undefined): void {
  const queryClient = useQueryClient();
  const { mutate } = useMutation({
    mutationFn: (body: { messageId: string }) =>
      api<typeof markChatRead>("POST /wps/relay/chat/read", { body }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["unread", "count"] }),
  });
  useEffect(() => {
    if (messageId) mutate({ messageId });
  }, [messageId, mutate]);
}

export function useSendChatMessage(): UseMutationResult<
  null,
  Error,
  z.input<typeof newChatMessage>
> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (body) => api<typeof sendChatMessage>("POST /wps/relay/chat/messages", { body }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: CHAT_KEY }),
    onError: (error) => toast.error(error),
  });
}
