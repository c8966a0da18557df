import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { amount, day, moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { alert } from "./compliance.ts";
import { playerName, playerParams, version } from "./fields.ts";

const working = { access: "staff", permission: "compliance.cases" } as const;
const onCase = { ...working, params: z.object({ id: recordId }) } as const;

const status = z.enum(["open", "filed", "dismissed"]);
const report = z.enum(["covered", "suspicious"]);
const title = z.string().trim().min(3).max(200);
const note = z.string().trim().min(3).max(2_000);

const caseRow = z.object({
  id: z.string(),
  player: playerName,
  title: z.string(),
  owner: z.string().nullable(),
  dueOn: z.string(),
  isOverdue: z.boolean(),
  report: report.nullable(),
  status,
  filingReference: z.string().nullable(),
  openedAt: moment,
  closedAt: moment.nullable(),
});

export type CaseRow = z.output<typeof caseRow>;

const payment = z.object({
  reference: z.string(),
  player: playerName,
  type: z.string(),
  method: z.string().nullable(),
  status: z.string(),
  amount,
  at: moment,
  isIncluded: z.boolean(),
});

const caseDetail = caseRow.extend({
  grounds: z.string(),
  version: z.number(),
  /** The case's own. While it is open, also those of the player and linked accounts to add. */
  alerts: z.array(alert),
  payments: z.array(payment),
  notes: z.array(
    z.object({ id: z.string(), author: z.string(), text: z.string(), writtenAt: moment }),
  ),
  possibleOwners: z.array(z.string()),
});

export type CaseDetail = z.output<typeof caseDetail>;

export const listCases = endpoint({
  route: "GET /admin/api/compliance/cases",
  summary: "Compliance cases: the open ones oldest first, the others newest first",
  ...working,
  query: pageQuery.extend({ status: status.default("open") }),
  reply: pageOf(caseRow),
});

const opening = z.object({
  username: z.string().trim().min(1).max(100),
  title,
  /** Given, the case gathers this alert alone, else all of the player's that are open. */
  alertId: recordId.optional(),
});

export type Opening = z.output<typeof opening>;

export const openCase = endpoint({
  route: "POST /admin/api/compliance/cases",
  summary: "Open a case on a player, with their open alerts and those alerts' payments",
  ...working,
  body: opening,
  reply: z.object({ id: z.string() }),
});

export const readCase = endpoint({
  route: "GET /admin/api/compliance/cases/:id",
  summary: "A case with its alerts, payments and notes",
  ...onCase,
  reply: caseDetail,
});

const plan = z.object({
  owner: z.string().max(100).nullable(),
  dueOn: day,
  report: report.nullable(),
  grounds: z.string().trim().max(3_000),
  version,
});

export type Plan = z.output<typeof plan>;

export const planCase = endpoint({
  route: "PUT /admin/api/compliance/cases/:id",
  summary: "Set an open case's owner, due date, kind of report and grounds",
  ...onCase,
  body: plan,
});

const item = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("alert"), id: recordId, isIncluded: z.boolean() }),
  z.object({ kind: z.literal("payment"), id: z.string().max(100), isIncluded: z.boolean() }),
]);

export type Item = z.output<typeof item>;

export const gatherItem = endpoint({
  route: "PUT /admin/api/compliance/cases/:id/items",
  summary: "Put an alert, or a payment by its reference, into an open case, or take it out",
  ...onCase,
  body: item,
});

export const noteCase = endpoint({
  route: "POST /admin/api/compliance/cases/:id/notes",
  summary: "Add a note to a case. It cannot be edited",
  ...onCase,
  body: z.object({ text: note }),
});

const ending = z.discriminatedUnion("status", [
  z.object({ status: z.literal("filed"), filingReference: z.string().trim().min(1).max(100) }),
  z.object({ status: z.literal("dismissed"), reason: note }),
]);

export type Ending = z.output<typeof ending>;

export const closeCase = endpoint({
  route: "POST /admin/api/compliance/cases/:id/close",
  summary: "Record the reference under which the report was filed, or why none is needed",
  ...onCase,
  body: ending,
});

export const exportReport = endpoint({
  route: "GET /admin/api/compliance/cases/:id/report.csv",
  summary:
    "The covered or suspicious transaction report: a row a payment, with its player's identity",
  ...onCase,
  produces: "text/csv",
});

const level = z.enum(["low", "medium", "high"]);

const risk = z.object({
  /** That of its gravest reason. */
  level,
  reasons: z.array(z.object({ level, text: z.string() })),
  cases: z.array(caseRow),
});

export type Risk = z.output<typeof risk>;

export const readRisk = endpoint({
  route: "GET /admin/api/players/:id/risk-rating",
  summary: "A player's risk rating with its reasons, and their latest compliance cases",
  ...working,
  params: playerParams,
  reply: risk,
});
