import { z } from "zod";
import { toDecimal } from "../../maths/money.ts";
import { readTypedAmount } from "../../maths/typed-amount.ts";
import { methodTerms, payee } from "../deposits.ts";
import { endpoint } from "../endpoint.ts";
import {
  amount,
  day,
  fileBody,
  moment,
  pageOf,
  pageQuery,
  recordId,
  typedAmount,
} from "../fields.ts";
import { reason, version } from "./fields.ts";
import { managing, viewing, working } from "./payments.ts";

const settingAmount = z
  .string()
  .max(40)
  .refine((typed) => readTypedAmount(typed).ok, "must be an amount above zero, like 1,000.50")
  .overwrite((typed) => {
    const reading = readTypedAmount(typed);
    return reading.ok ? toDecimal(reading.amount) : typed;
  });

export const cashierSchema = z.object({
  dailyAmount: settingAmount,
  dailyCount: z.number().int().min(1).max(100),
  pauseHours: z.number().int().min(0).max(168),
  mayCancel: z.boolean(),
  secondApproverAbove: settingAmount,
  autoApprove: z.boolean(),
  autoApproveUpTo: settingAmount,
  autoApproveAfterDays: z.number().int().min(0).max(365),
  autoApproveKnownAccountsOnly: z.boolean(),
  /** The hours of the day at which a shift begins. */
  shiftStarts: z.array(z.number().int().min(0).max(23)).min(1).max(6),
});
export type CashierSettings = z.output<typeof cashierSchema>;

const direction = z.enum(["deposit", "withdrawal"]);
export type Direction = z.output<typeof direction>;

const method = methodTerms.extend({
  direction,
  provider: z.string(),
  /** Those that could serve it on this site. */
  providers: z.array(z.string()),
  enabled: z.boolean(),
  payee: payee.nullable(),
  version: z.number(),
});
export type PaymentMethod = z.output<typeof method>;

export const listMethods = endpoint({
  route: "GET /admin/api/payment-methods",
  summary: "Every deposit and withdrawal method",
  ...viewing,
  reply: z.object({ list: z.array(method) }),
});

const methodEdit = z.object({
  /** Left out, a manual deposit method is added. */
  method: z.string().max(40).optional(),
  name: z.string().trim().min(1).max(40),
  enabled: z.boolean(),
  provider: z.string().max(20),
  minimum: typedAmount,
  maximum: typedAmount,
  feeBasisPoints: z.number().int().min(0).max(2_000),
  /** Empty or zero for none. */
  feeFixed: typedAmount,
  payee: payee.nullable(),
  version,
});
export type MethodEdit = z.output<typeof methodEdit>;

export const saveMethod = endpoint({
  route: "PUT /admin/api/payment-methods",
  summary: "Change a method, or add one for manual transfers",
  ...managing,
  body: methodEdit,
  reply: z.object({ method: z.string() }),
});

export const uploadQr = endpoint({
  route: "POST /admin/api/uploads/qr",
  summary: "Upload a payee's QR code, which is fitted within 720 by 720",
  ...managing,
  body: fileBody,
  bodyLimit: 5 * 1024 * 1024,
  reply: z.object({ url: z.string() }),
});

const batch = z.object({
  id: z.string(),
  name: z.string(),
  amount,
  count: z.number(),
  used: z.number(),
  status: z.enum(["waiting", "active", "void"]),
  createdBy: z.string(),
  approvedBy: z.string().nullable(),
  expiresAt: moment,
});
export type VoucherBatch = z.output<typeof batch>;

const byId = z.object({ id: recordId });

export const listVoucherBatches = endpoint({
  route: "GET /admin/api/vouchers",
  summary: "Voucher batches, newest first",
  ...viewing,
  query: pageQuery,
  reply: pageOf(batch),
});

const newBatch = z.object({
  name: z.string().trim().min(1).max(60),
  amount: typedAmount,
  count: z.number().int().min(1).max(1_000),
  validDays: z.number().int().min(1).max(730),
});
export type NewBatch = z.output<typeof newBatch>;

export const createVoucherBatch = endpoint({
  route: "POST /admin/api/vouchers",
  summary: "Make a batch of single-use codes",
  ...managing,
  movesMoney: true,
  body: newBatch,
  reply: batch.pick({ id: true, status: true }),
});

export const decideVoucherBatch = endpoint({
  route: "POST /admin/api/vouchers/:id/decision",
  summary: "Approve someone else's large batch, or void a batch's unused codes",
  ...managing,
  params: byId,
  body: z.object({ approve: z.boolean(), reason }),
});

export const exportVoucherCodes = endpoint({
  route: "GET /admin/api/vouchers/:id/codes.csv",
  summary: "A batch's codes. Each download is logged.",
  ...managing,
  params: byId,
  produces: "text/csv",
});

const difference = z.object({
  id: z.string(),
  provider: z.string(),
  direction,
  reference: z.string(),
  kind: z.enum(["unknown_here", "not_booked_here", "missing_at_provider", "amount_differs"]),
  ours: amount.nullable(),
  theirs: amount.nullable(),
  foundAt: moment,
  resolvedBy: z.string().nullable(),
  resolution: z.string().nullable(),
});
export type Difference = z.output<typeof difference>;

export const listDifferences = endpoint({
  route: "GET /admin/api/reconciliation/differences",
  summary: "Where a provider's records and ours disagree, newest first",
  ...viewing,
  query: pageQuery.extend({ status: z.enum(["open", "resolved"]).default("open") }),
  reply: pageOf(difference),
});

export const resolveDifference = endpoint({
  route: "POST /admin/api/reconciliation/differences/:id/resolve",
  summary: "Close a difference with a note. No money moves.",
  ...working,
  params: byId,
  body: z.object({ reason }),
});

const run = z.object({
  provider: z.string(),
  day: z.string(),
  compared: z.number(),
  differences: z.number(),
  ranAt: moment,
});

export const listReconciliations = endpoint({
  route: "GET /admin/api/reconciliation",
  summary: "The last 14 days that were reconciled, and the providers with which it is failing",
  ...viewing,
  reply: z.object({
    list: z.array(run),
    failures: z.array(z.object({ provider: z.string(), day, cause: z.string(), failedAt: moment })),
  }),
});

export const reconcile = endpoint({
  route: "POST /admin/api/reconciliation",
  summary: "Reconcile one day with every provider now",
  ...working,
  quota: { limit: 10, minutes: 10, per: "caller" },
  body: z.object({ day }),
});

const reportQuery = z.object({ from: day, to: day, by: z.enum(["method", "cashier", "shift"]) });
export type PaymentsQuery = z.output<typeof reportQuery>;

const reportRow = z.object({
  name: z.string(),
  deposits: z.number(),
  moneyIn: amount,
  withdrawals: z.number(),
  /** After fees, less the payouts that came back in the period. */
  moneyOut: amount,
  fees: amount,
  net: amount,
});
export type PaymentsRow = z.output<typeof reportRow>;

export const readPaymentsReport = endpoint({
  route: "GET /admin/api/reports/payments",
  summary: "Money in and out by method, cashier or shift, then the total",
  ...viewing,
  query: reportQuery,
  reply: z.object({ list: z.array(reportRow) }),
});

export const exportPaymentsReport = endpoint({
  route: "GET /admin/api/reports/payments.csv",
  summary: "The payments report",
  ...viewing,
  query: reportQuery,
  produces: "text/csv",
  quota: { limit: 30, minutes: 10, per: "caller" },
});
