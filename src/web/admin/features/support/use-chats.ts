import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { type InfiniteData, useInfiniteQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/support";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePagedList } from "../../ui/use-paged-list.ts";

export const CHAT_TOPIC = "chat";

export function useConversations(
  status: QueryOf<typeof contract.listConversations>["status"],
  assignedTo: QueryOf<typeof contract.listConversations>["assignedTo"],
): UseInfiniteQueryResult<RowsOf<typeof contract.listConversations>> {
  return usePagedList([CHAT_TOPIC, "queue", status, assignedTo], (cursor) =>
    api<typeof contract.listConversations>("GET /admin/api/chats", {
      query: { status, assignedTo, cursor },
    }),
  );
}

export function useConversation(
  id: string,
): UseInfiniteQueryResult<InfiniteData<ReplyOf<typeof contract.readConversation>>> {
  return useInfiniteQuery({
    queryKey: [CHAT_TOPIC, id],
    queryFn: ({ pageParam }) =>
      api<typeof contract.readConversation>("GET /admin/api/chats/:id", {
        params: { id },
        query: { cursor: pageParam, limit: 50 },
      }),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
  });
}

export function assignChat(
  id: string,
  body: BodyOf<typeof contract.assignChat>,
): Promise<ReplyOf<typeof contract.assignChat>> {
  return api<typeof contract.assignChat>("PUT /admin/api/chats/:id/assignee", {
    params: { id },
    body,
  });
}

export function closeChat(
  id: string,
  body: BodyOf<typeof contract.closeChat>,
): Promise<ReplyOf<typeof contract.closeChat>> {
  return api<typeof contract.closeChat>("POST /admin/api/chats/:id/close", {
    params: { id },
    body,
  });
}

export function replyInChat(
  id: string,
  body: BodyOf<typeof contract.replyInChat>,
): Promise<ReplyOf<typeof contract.replyInChat>> {
  return api<typeof contract.replyInChat>("POST /admin/api/chats/:id/messages", {
    params: { id },
    body,
  });
}
