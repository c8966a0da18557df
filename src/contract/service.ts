import { z } from "zod";
import { isSafeLink } from "#maths/safe-link";
import { endpoint } from "./endpoint.ts";
import { playerText } from "./player-text.ts";

const link = z
  .string()
  .trim()
  .max(500)
  .refine(isSafeLink, "must start with https://, tel:, mailto: or /");

/** 1 Telegram, 2 affiliate service, 3 the service link, 4 any other way to reach support. */
const serviceEntry = z.object({
  title: z.string().trim().min(1).max(40),
  type: z.enum(["1", "2", "3", "4"]),
  path: link,
});

export const serviceLinksSchema = z.object({ links: z.array(serviceEntry).max(12) });

/** As it is sent, its `path` is encoded: see service-path.ts. */
export const sentServiceEntry = serviceEntry.extend({ title: playerText, path: z.string() });
export type ServiceEntry = z.output<typeof sentServiceEntry>;

export const listServiceLinks = endpoint({
  route: "GET /wps/relay/customerService",
  summary: "The ways to reach support. Each path is hex, XORed with its last 8 characters",
  access: "public",
  alwaysOpen: true,
  reply: z.object({ list: z.array(sentServiceEntry) }),
});

const liveModel = z.object({
  name: z.string().trim().min(1).max(40),
  url: link,
  streaming: z.boolean(),
});

export const liveModelsSchema = z.object({ models: z.array(liveModel).max(20) });

export const listLiveModels = endpoint({
  route: "GET /wps/relay/liveModels",
  summary: "The operator's live streams, and whether the feature is available",
  access: "public",
  reply: z.object({ active: z.boolean(), streaming: z.boolean(), list: z.array(liveModel) }),
});
