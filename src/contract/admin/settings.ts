import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { optionalReason, version } from "./fields.ts";

const params = z.object({ section: z.string().max(40) });
const value = z.record(z.string(), z.unknown());
const section = z.object({ value, version: z.number() });

export const readSection = endpoint({
  route: "GET /admin/api/settings/:section",
  summary: "One section of the site's settings",
  access: "staff",
  permission: "site.view",
  params,
  reply: section,
});

export const saveSection = endpoint({
  route: "PUT /admin/api/settings/:section",
  summary: "Change the given fields of a section. Players get the change at once",
  access: "staff",
  permission: "site.edit",
  params,
  body: z.object({ value, version, reason: optionalReason }),
  bodyLimit: 1024 * 1024,
  reply: section,
});
