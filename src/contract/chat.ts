import { z } from "zod";
import { unreadCount } from "./content.ts";
import { endpoint } from "./endpoint.ts";
import { moment, pageOf, pageQuery, recordId } from "./fields.ts";
import { inReplyLanguage } from "./player-text.ts";

export const chatMessage = z.object({
  id: z.string(),
  sender: z.enum(["member", "staff", "sandbox"]),
  text: z.string(),
  sentAt: moment,
});

export type ChatMessage = z.output<typeof chatMessage>;

/** What people wrote stays as they wrote it. */
function translateAutomatic(message: ChatMessage): ChatMessage {
  if (message.sender !== "sandbox") return message;
  return { ...message, text: inReplyLanguage(message.text) };
}

export const newChatMessage = z.object({
  text: z.string().trim().min(1).max(2_000),
  /** Sending again with the same key adds nothing. */
  messageKey: z.string().min(1).max(64),
});

export const launchChat = endpoint({
  route: "GET /wps/relay/chat/launch",
  summary: "The address of the live chat. `backUrl` must be a page of this site",
  access: "real-member",
  alwaysOpen: true,
  query: z.object({
    backUrl: z
      .string()
      .regex(/^\/m\/[\w/-]{0,80}$/, "must be a path under /m/")
      .optional(),
    headerColor: z.enum(["primary", "accent", "surface"]).optional(),
    title: z.string().trim().max(30).optional(),
  }),
  reply: z.object({ chatUrl: z.string() }),
});

export const listChatMessages = endpoint({
  route: "GET /wps/relay/chat/messages",
  summary: "The member's conversation with support, newest first",
  access: "real-member",
  alwaysOpen: true,
  poll: true,
  query: pageQuery,
  reply: pageOf(chatMessage.overwrite(translateAutomatic)),
});

export const sendChatMessage = endpoint({
  route: "POST /wps/relay/chat/messages",
  summary: "Write to support",
  access: "real-member",
  alwaysOpen: true,
  quota: { limit: 30, minutes: 1, per: "caller" },
  body: newChatMessage,
});

export const markChatRead = endpoint({
  route: "POST /wps/relay/chat/read",
  summary: "Mark the conversation as read up to a message",
  access: "real-member",
  alwaysOpen: true,
  poll: true,
  body: z.object({ messageId: recordId }),
});

export const countUnreadChat = endpoint({
  route: "GET /wps/relay/chat/unread",
  summary: "How many of support's messages are unread",
  access: "real-member",
  alwaysOpen: true,
  poll: true,
  reply: unreadCount,
});
