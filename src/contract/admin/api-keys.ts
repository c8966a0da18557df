import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { type Permission, permissions } from "../permissions.ts";
import { reason } from "./fields.ts";

export const LONGEST_KEY_DAYS = 366;

const newKey = z.object({
  name: z.string().trim().min(1).max(40),
  permissions: z.array(z.enum(Object.keys(permissions) as [Permission])).min(1),
  days: z.number().int().min(1).max(LONGEST_KEY_DAYS),
});

const apiKey = z.object({
  id: z.string(),
  name: z.string(),
  hint: z.string(),
  permissions: z.array(z.string()),
  /** The staff account that it acts for. */
  holder: z.string(),
  state: z.enum(["active", "expired", "revoked", "holder_inactive"]),
  expiresAt: moment,
  lastUsedAt: moment.nullable(),
  lastAddress: z.string().nullable(),
});

export type NewKey = z.output<typeof newKey>;
export type ApiKey = z.output<typeof apiKey>;

const managing = { access: "staff", permission: "integrations.manage" } as const;

export const listApiKeys = endpoint({
  route: "GET /admin/api/keys",
  summary: "API keys, newest first",
  access: "staff",
  permission: "integrations.view",
  query: pageQuery,
  reply: pageOf(apiKey),
});

export const addApiKey = endpoint({
  route: "POST /admin/api/keys",
  summary: "Make a key that acts for the caller, within these permissions. It is shown this once",
  ...managing,
  body: newKey,
  reply: z.object({ id: z.string(), key: z.string() }),
});

export const revokeApiKey = endpoint({
  route: "POST /admin/api/keys/:id/revoke",
  summary: "End a key at once",
  ...managing,
  params: z.object({ id: recordId }),
  body: z.object({ reason }),
});
