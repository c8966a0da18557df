import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { day, moment, pageOf, pageQuery } from "../fields.ts";

const auditEntry = z.object({
  id: z.string(),
  at: moment,
  author: z.string(),
  address: z.string(),
  action: z.string(),
  subject: z.string(),
  before: z.unknown(),
  after: z.unknown(),
  reason: z.string().nullable(),
});

export type AuditEntry = z.output<typeof auditEntry>;

export const searchAudit = endpoint({
  route: "GET /admin/api/audit",
  summary: "Staff changes, newest first",
  access: "staff",
  permission: "audit.view",
  query: pageQuery.extend({
    search: z.string().trim().max(100).optional(),
    author: z.string().trim().toLowerCase().max(64).optional(),
    subject: z.string().max(200).optional(),
    from: day.optional(),
    to: day.optional(),
  }),
  reply: pageOf(auditEntry),
});
