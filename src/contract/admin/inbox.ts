import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { translationsOf } from "../languages.ts";
import { chosenMoment, markdown, pictureUrl } from "./content.ts";

const audience = z.enum(["members", "agents", "list", "filter"]);

const recipients = z.object({
  audience,
  /** Marketing reaches only those who have agreed to it when it is sent. A notice reaches all. */
  isMarketing: z.boolean().default(true),
  /** For a list: usernames, separated by lines, spaces, commas or semicolons. */
  usernames: z.string().max(200_000).default(""),
  /** For a filter: the saved one, which is applied when the message is sent. */
  filterId: recordId.nullish(),
});

const broadcastDraft = recipients.extend({
  /** Sending again with the same key sends nothing more. */
  messageKey: z.string().min(8).max(128),
  title: z.string().trim().min(1).max(120),
  body: markdown.min(1),
  imageUrl: pictureUrl.nullable().default(null),
  translations: translationsOf(
    z.object({ title: z.string().trim().max(120).default(""), body: markdown.default("") }),
  ).default({}),
  /** Null is now. */
  sendAt: chosenMoment.nullable().default(null),
});

const broadcast = z.object({
  id: z.string(),
  author: z.string(),
  title: z.string(),
  body: z.string(),
  imageUrl: z.string().nullable(),
  audience,
  filterName: z.string().nullable(),
  isMarketing: z.boolean(),
  state: z.enum(["scheduled", "sent", "cancelled"]),
  sendAt: moment,
  sentCount: z.number(),
  readCount: z.number(),
});

export type Recipients = z.output<typeof recipients>;
export type BroadcastDraft = z.output<typeof broadcastDraft>;
export type Broadcast = z.output<typeof broadcast>;

const sending = { access: "staff", permission: "content.edit", bodyLimit: 512 * 1024 } as const;

export const listBroadcasts = endpoint({
  route: "GET /admin/api/broadcasts",
  summary: "Inbox messages to many members, newest first, with sent and read counts",
  access: "staff",
  permission: "content.view",
  query: pageQuery,
  reply: pageOf(broadcast),
});

export const countRecipients = endpoint({
  route: "POST /admin/api/broadcasts/recipients",
  summary: "How many members a message would reach now",
  ...sending,
  body: recipients,
  reply: z.object({ count: z.number() }),
});

export const addBroadcast = endpoint({
  route: "POST /admin/api/broadcasts",
  summary: "Send or schedule an inbox message",
  ...sending,
  body: broadcastDraft,
  reply: z.object({ id: z.string() }),
});

export const cancelBroadcast = endpoint({
  route: "POST /admin/api/broadcasts/:id/cancel",
  summary: "Cancel a message that has not been sent",
  ...sending,
  params: z.object({ id: recordId }),
});
