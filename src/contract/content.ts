import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { moment, recordId } from "./fields.ts";

/** A for agents, PL for players, B banner, PU pop-up, PR promotion. */
const contentType = z.enum(["A", "PL", "B", "PU", "PR"]);
export type ContentType = z.output<typeof contentType>;

export type Audience = "everyone" | "visitors" | "members" | "agents";

const content = z.object({
  id: z.string(),
  type: contentType,
  groupName: z.string(),
  title: z.string(),
  /** Rendered from Markdown. Left out of a brief list. */
  html: z.string().optional(),
  /** The picture. */
  url: z.string().nullable(),
  linkUrl: z.string().nullable(),
  linkLabel: z.string().nullable(),
  publishedAt: moment,
  read: z.boolean(),
});

export type Content = z.output<typeof content>;

export const unreadCount = z.object({ unReadCount: z.number() });

export const listAnnouncements = endpoint({
  route: "GET /wps/relay/announcements",
  summary: "Current content for the caller, by comma-separated types and group; at most 50 items",
  access: "anyone",
  poll: true,
  query: z.object({
    types: z
      .string()
      .max(20)
      .transform((types) => types.toUpperCase().split(","))
      .pipe(z.array(contentType)),
    groupName: z.string().max(40).optional(),
    brief: z.literal("1").optional(),
  }),
  reply: z.object({ list: z.array(content) }),
});

export const markAnnouncementRead = endpoint({
  route: "POST /wps/relay/announcements/read",
  summary: "Mark an announcement as read",
  access: "member",
  body: z.object({ announcementId: recordId, read: z.literal(true).default(true) }),
});

export const countUnreadAnnouncements = endpoint({
  route: "GET /wps/relay/announcements/unread",
  summary: "How many current announcements the member has not read",
  access: "member",
  poll: true,
  reply: unreadCount,
});

const legalPage = z.object({ version: z.string(), html: z.string() });

export type LegalPage = z.output<typeof legalPage>;

export const readAgreement = endpoint({
  route: "GET /wps/relay/agreement",
  summary: "The user agreement, rendered from Markdown",
  access: "public",
  alwaysOpen: true,
  reply: legalPage,
});

export const readPrivacyNotice = endpoint({
  route: "GET /wps/relay/privacyNotice",
  summary: "The privacy notice, rendered from Markdown",
  access: "public",
  alwaysOpen: true,
  reply: legalPage,
});
