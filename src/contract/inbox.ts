import { z } from "zod";
import { unreadCount } from "./content.ts";
import { endpoint } from "./endpoint.ts";
import { moment, pageOf, pageQuery, recordId } from "./fields.ts";

const inboxMessage = z.object({
  id: z.string(),
  title: z.string(),
  html: z.string(),
  sentAt: moment,
  read: z.boolean(),
});

export type InboxMessage = z.output<typeof inboxMessage>;

export const listInbox = endpoint({
  route: "GET /wps/relay/inbox",
  summary: "The member's messages, newest first",
  access: "real-member",
  query: pageQuery,
  reply: pageOf(inboxMessage),
});

export const countUnreadInbox = endpoint({
  route: "GET /wps/relay/inbox/unread",
  summary: "How many messages are unread",
  access: "real-member",
  poll: true,
  reply: unreadCount,
});

export const markInboxRead = endpoint({
  route: "POST /wps/relay/inbox/read",
  summary: "Mark one message as read, or with no id all of them",
  access: "real-member",
  body: z.object({ id: recordId.optional() }),
});

export const deleteInboxMessage = endpoint({
  route: "DELETE /wps/relay/inbox/:id",
  summary: "Remove a message from the inbox",
  access: "real-member",
  params: z.object({ id: recordId }),
});
