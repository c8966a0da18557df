import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { moment } from "./fields.ts";

/** A for agents, PL for players, B banner, PU pop-up, PR promotion. */
const contentType = z.enum(["A", "PL", "B", "PU", "PR"]);
export type ContentType = z.output<typeof contentType>;

const content = z.object({
  id: z.string(),
  groupName: z.string(),
  title: z.string(),
  /** The picture. */
  url: z.string().nullable(),
  linkUrl: z.string().nullable(),
  linkLabel: z.string().nullable(),
  publishedAt: moment,
});

export type Content = z.output<typeof content>;

export const listAnnouncements = endpoint({
  route: "GET /wps/relay/announcements",
  summary: "Current content of one type and group, at most 50 items",
  access: "public",
  query: z.object({ types: contentType.exclude(["A"]), groupName: z.string().max(40).optional() }),
  reply: z.object({ list: z.array(content) }),
});
