import { z } from "zod";
import { isSafeLink } from "#maths/safe-link";
import { endpoint } from "../endpoint.ts";
import { moment, recordId } from "../fields.ts";
import { translationsOf } from "../languages.ts";
import { version } from "./fields.ts";

/** An uploaded picture, one of our own, or one at an https address. */
export const pictureUrl = z
  .string()
  .max(500)
  .regex(
    /^(\/(?![/\\])|https:\/\/)[^\s<>\\]+$/,
    "must be an address that starts with / or https://",
  );

export const chosenMoment = z.iso
  .datetime({ offset: true, error: "must be a date and time" })
  .refine((text) => text >= "2000" && text < "3000", "must be in the years 2000 to 2999");

export const markdown = z.string().trim().max(10_000);

/** Where on the site an item shows. The first three are groups of banners. */
const placement = z.enum([
  "m_home",
  "m_live",
  "m_reg",
  "pop-up",
  "player-notice",
  "agent-notice",
  "promotion",
]);

const contentTranslations = translationsOf(
  z.object({
    title: z.string().trim().max(120).default(""),
    body: markdown.default(""),
    imageUrl: pictureUrl.nullable().default(null),
    linkLabel: z.string().trim().max(24).default(""),
  }),
);

const contentDraft = z.object({
  title: z.string().trim().min(1).max(120),
  body: markdown.default(""),
  imageUrl: pictureUrl.nullable().default(null),
  linkUrl: z
    .string()
    .trim()
    .max(500)
    .refine((url) => !url || isSafeLink(url), "must start with https://, tel:, mailto: or /")
    .default(""),
  linkLabel: z.string().trim().max(24).default(""),
  audience: z.enum(["everyone", "visitors", "members", "agents"]).default("everyone"),
  /** Null is now. */
  startsAt: chosenMoment.nullable().default(null),
  endsAt: chosenMoment.nullable().default(null),
  /** Left out, they stay as they are. */
  translations: contentTranslations.optional(),
});

const contentItem = z.object({
  id: z.string(),
  title: z.string(),
  body: z.string(),
  imageUrl: z.string().nullable(),
  linkUrl: z.string(),
  linkLabel: z.string(),
  audience: contentDraft.shape.audience,
  startsAt: moment,
  endsAt: moment.nullable(),
  translations: contentTranslations,
  state: z.enum(["scheduled", "live", "ended"]),
  version: z.number(),
});

export type Placement = z.output<typeof placement>;
export type ContentDraft = z.output<typeof contentDraft>;
export type ContentTranslations = z.output<typeof contentTranslations>;
export type ContentItem = z.output<typeof contentItem>;

const editing = { access: "staff", permission: "content.edit", bodyLimit: 1024 * 1024 } as const;
const params = z.object({ id: recordId });

export const listContentItems = endpoint({
  route: "GET /admin/api/content",
  summary: "Every item of one placement (at most 200), in the order that players see",
  access: "staff",
  permission: "content.view",
  query: z.object({ placement }),
  reply: z.object({ list: z.array(contentItem) }),
});

export const addContent = endpoint({
  route: "POST /admin/api/content",
  summary: "Publish or schedule an item, ahead of the others in its placement",
  ...editing,
  body: contentDraft.extend({ placement }),
  reply: z.object({ id: z.string() }),
});

export const changeContent = endpoint({
  route: "PUT /admin/api/content/:id",
  summary: "Change an item",
  ...editing,
  params,
  body: contentDraft.extend({ version }),
});

export const moveContent = endpoint({
  route: "POST /admin/api/content/:id/move",
  summary: "Move an item to a position in its placement, counted from 1",
  ...editing,
  params,
  body: z.object({ position: z.number().int().min(1).max(200) }),
});

export const deleteContent = endpoint({
  route: "DELETE /admin/api/content/:id",
  summary: "Delete an item",
  ...editing,
  params,
});

export const previewMarkdown = endpoint({
  route: "POST /admin/api/content/preview",
  summary: "Markdown as players would see it",
  ...editing,
  permission: "content.view",
  body: z.object({ text: markdown }),
  reply: z.object({ html: z.string() }),
});
