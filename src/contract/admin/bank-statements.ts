import { z } from "zod";
import { depositStatus, paymentParams } from "../deposits.ts";
import { endpoint } from "../endpoint.ts";
import { amount, fileBody, moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { playerName, reason } from "./fields.ts";
import { dateOrder, sheetFindings, sheetOptions } from "./imports.ts";
import { resultsOf, viewing, working } from "./payments.ts";

export const MOST_CREDITED_AT_ONCE = 100;

/** A receiving account is a deposit method that is paid by transfer. */
const account = z.object({ method: z.string().max(40) });

const arrival = z.object({
  reference: z.string().nullable(),
  amount,
  arrivedAt: moment,
  /** Without one, `arrivedAt` is the start of the day. */
  hasTime: z.boolean(),
});
export type Arrival = z.output<typeof arrival>;

const statementOptions = sheetOptions.extend({ ...account.shape, dateOrder: dateOrder.optional() });
export type StatementOptions = z.output<typeof statementOptions>;

const statementReport = sheetFindings.extend({
  added: z.number(),
  /** Lines that an earlier statement had. */
  known: z.number(),
  /** Rows that bring no money in. */
  skipped: z.number(),
  /** Of every line of money in, for comparing with the bank's own total. */
  moneyIn: amount,
  /** The first 500 of those added. */
  lines: z.array(arrival.extend({ row: z.number() })),
});
export type StatementReport = z.output<typeof statementReport>;

const importing = {
  ...working,
  query: statementOptions,
  body: fileBody,
  bodyLimit: 4 * 1024 * 1024,
  reply: statementReport,
} as const;

export const sampleStatement = endpoint({
  route: "GET /admin/api/bank-statements/import/sample.csv",
  summary: "A small statement. In demo mode it also has the transfers that wait.",
  ...working,
  produces: "text/csv",
});

export const checkStatement = endpoint({
  route: "POST /admin/api/bank-statements/import/check",
  summary: "How a CSV or .xlsx statement of at most 10,000 rows is read. Nothing is saved.",
  ...importing,
});

export const importStatement = endpoint({
  route: "POST /admin/api/bank-statements/import",
  summary: "Keep a statement's new lines, and its columns for the next time. No money moves.",
  ...importing,
});

const verdict = z.enum([
  "sure",
  "no_line",
  "contested",
  "several_lines",
  "reversed",
  "other_amount",
  "other_time",
  "claimed",
  "second_person",
  "credited_without_line",
  "credited_and_reversed",
]);
export type Verdict = z.output<typeof verdict>;

const transfer = z.object({ id: z.string(), player: playerName, amount, createdAt: moment });

const match = transfer.extend({
  reference: z.string().nullable(),
  verdict,
  line: arrival.extend({ id: z.string() }).nullable(),
});
export type TransferMatch = z.output<typeof match>;

export const listMatches = endpoint({
  route: "GET /admin/api/bank-statements/matches",
  summary:
    "An account's oldest 500 waiting transfers against its statements, then up to 100 each of the last 30 days whose money left again, or that were credited and are on none",
  ...viewing,
  poll: true,
  query: account,
  reply: z.object({ list: z.array(match) }),
});

export const creditMatches = endpoint({
  route: "POST /admin/api/bank-statements/credits",
  summary: "Credit deposits whose match is sure, each by the rules for a credit by hand",
  ...working,
  movesMoney: true,
  body: z.object({ ids: z.array(paymentParams.shape.id).min(1).max(MOST_CREDITED_AT_ONCE) }),
  reply: resultsOf(depositStatus),
});

const line = arrival.extend({
  id: z.string(),
  /** A statement shows the same amount leaving under the same reference. */
  isReversed: z.boolean(),
  depositId: z.string().nullable(),
  resolvedBy: z.string().nullable(),
  resolution: z.string().nullable(),
  /** Up to three uncredited transfers with its reference, or else of its amount and time. */
  candidates: z.array(transfer.pick({ id: true, player: true })),
});
export type BankLine = z.output<typeof line>;

const lineQuery = pageQuery.extend({
  ...account.shape,
  status: z.enum(["open", "closed"]).default("open"),
});
export type LineQuery = z.output<typeof lineQuery>;

export const listLines = endpoint({
  route: "GET /admin/api/bank-statements/lines",
  summary: "An account's lines, last imported first. An open one has no deposit and no note.",
  ...viewing,
  poll: true,
  query: lineQuery,
  reply: pageOf(line),
});

export const resolveLine = endpoint({
  route: "POST /admin/api/bank-statements/lines/:id/resolve",
  summary: "Close a line that is no deposit, with a note. No money moves.",
  ...working,
  params: z.object({ id: recordId }),
  body: z.object({ reason }),
});
