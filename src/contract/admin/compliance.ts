import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { amount, moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { playerName } from "./fields.ts";

const working = { access: "staff", permission: "compliance.alerts" } as const;
const params = z.object({ id: recordId });

const kind = z.enum([
  "large",
  "day_total",
  "linked_total",
  "near_threshold",
  "little_play",
  "shared_id",
  "shared_account",
]);
const outcome = z.enum(["no_concern", "restricted", "reported"]);

export type AlertKind = z.output<typeof kind>;
export type AlertOutcome = z.output<typeof outcome>;

export const alert = z.object({
  id: z.string(),
  player: playerName,
  kind,
  detail: z.string(),
  raisedAt: moment,
  outcome: outcome.nullable(),
  caseId: z.string().nullable(),
});

export type Alert = z.output<typeof alert>;

const alertDetail = alert.extend({
  notes: z.array(
    z.object({
      id: z.string(),
      author: z.string(),
      text: z.string(),
      outcome: outcome.nullable(),
      writtenAt: moment,
    }),
  ),
  payments: z.array(z.object({ reference: z.string(), direction: z.string(), amount, at: moment })),
  otherAlerts: z.array(alert),
});

export type AlertDetail = z.output<typeof alertDetail>;

export const listAlerts = endpoint({
  route: "GET /admin/api/alerts",
  summary: "Compliance alerts, newest first",
  ...working,
  query: pageQuery.extend({
    status: z.enum(["open", "closed"]).default("open"),
    kind: kind.optional(),
  }),
  reply: pageOf(alert),
});

export const readAlert = endpoint({
  route: "GET /admin/api/alerts/:id",
  summary: "An alert with its notes, and the player's latest payments and other alerts",
  ...working,
  params,
  reply: alertDetail,
});

export const noteAlert = endpoint({
  route: "POST /admin/api/alerts/:id/notes",
  summary: "Add a note to an alert. With an outcome, the note closes it",
  ...working,
  params,
  body: z.object({
    text: z.string().trim().min(3).max(2_000),
    outcome: outcome.nullable().default(null),
  }),
});
