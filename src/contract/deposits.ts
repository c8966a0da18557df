import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { amount, fileBody, moment, typedAmount } from "./fields.ts";
import { playerText } from "./player-text.ts";

export const depositStatus = z.enum([
  "pending",
  "review",
  "held",
  "paid",
  "failed",
  "expired",
  "cancelled",
  "rejected",
  "returned",
]);
export type DepositStatus = z.output<typeof depositStatus>;

export const holdReason = z.enum([
  "wrong_amount",
  "wrong_currency",
  "second_payment",
  "protection",
]);
export type HoldReason = z.output<typeof holdReason>;

/** Where a manual transfer is sent. */
export const payee = z.object({
  institution: z.string().trim().min(1).max(60),
  name: z.string().trim().min(1).max(100),
  number: z.string().trim().min(1).max(40),
  qrUrl: z
    .string()
    .regex(/^\/uploads\/[0-9a-f]{64}\.webp$/, "must be an uploaded picture")
    .nullable(),
});
export type Payee = z.output<typeof payee>;

export const methodTerms = z.object({
  method: z.string(),
  name: playerText,
  channel: z.string(),
  minimum: amount,
  maximum: amount,
  /** Hundredths of a percent. */
  feeBasisPoints: z.number(),
  feeFixed: amount,
});
export type MethodTerms = z.output<typeof methodTerms>;

export const deposit = z.object({
  id: z.string(),
  method: z.string(),
  methodName: playerText,
  amount,
  fee: amount,
  status: depositStatus,
  holdReason: holdReason.nullable(),
  payUrl: z.string().nullable(),
  /** Text to draw as a QR code, which the player pays with a bank's or wallet's app. */
  qrCode: z.string().nullable(),
  payee: payee.nullable(),
  transferReference: z.string().nullable(),
  /** Why staff rejected it, or how they returned it. */
  note: playerText.nullable(),
  createdAt: moment,
  expiresAt: moment,
});
export type Deposit = z.output<typeof deposit>;

export const paymentParams = z.object({ id: z.string().max(64) });

export const listDepositMethods = endpoint({
  route: "GET /wps/relay/deposits/methods",
  summary: "The ways to deposit, with their limits and fees, and the member's unfinished deposits",
  access: "real-member",
  poll: true,
  reply: z.object({
    list: z.array(methodTerms),
    unfinished: z.array(deposit),
    isFirst: z.boolean(),
    /** False for whoever may not play. */
    mayDeposit: z.boolean(),
  }),
});

export const startDeposit = endpoint({
  route: "POST /wps/relay/deposits",
  summary:
    "Start a deposit, which the player then pays by `qrCode`, at `payUrl`, or sends to `payee`",
  access: "real-member",
  movesMoney: true,
  quota: { limit: 60, minutes: 10, per: "caller" },
  body: z.object({ method: z.string().max(40), amount: typedAmount }),
  reply: deposit,
});

export const readDeposit = endpoint({
  route: "GET /wps/relay/deposits/:id",
  summary: "One of the member's deposits",
  access: "real-member",
  poll: true,
  params: paymentParams,
  reply: deposit.extend({
    /** Staff have since switched off or changed the account in `payee`. */
    isPayeeWithdrawn: z.boolean(),
  }),
});

export const readDepositStatus = endpoint({
  route: "GET /wps/relay/deposits/:id/status",
  summary: "A deposit's status alone, for a browser that returns from paying without a session",
  access: "public",
  alwaysOpen: true,
  params: paymentParams,
  reply: z.object({ status: depositStatus }),
});

export const cancelDeposit = endpoint({
  route: "POST /wps/relay/deposits/:id/cancel",
  summary: "Give up an unpaid deposit. Money that still arrives for it is booked.",
  access: "real-member",
  params: paymentParams,
  reply: deposit,
});

export const uploadReceipt = endpoint({
  route: "PUT /wps/relay/deposits/:id/receipt",
  summary: "Attach the receipt of a manual transfer, as PNG, JPEG or WebP",
  access: "real-member",
  quota: { limit: 20, minutes: 10, per: "caller" },
  params: paymentParams,
  body: fileBody,
  bodyLimit: 10 * 1024 * 1024,
});

export const submitTransfer = endpoint({
  route: "POST /wps/relay/deposits/:id/transfer",
  summary: "Give a manual transfer's reference, which sends the deposit to a cashier",
  access: "real-member",
  params: paymentParams,
  body: z.object({ reference: z.string().max(100) }),
  reply: deposit,
});

export const redeemVoucher = endpoint({
  route: "POST /wps/relay/vouchers",
  summary: "Deposit with a single-use voucher code",
  access: "real-member",
  movesMoney: true,
  quota: { limit: 10, minutes: 10, per: "caller" },
  body: z.object({ code: z.string().max(60) }),
  reply: deposit,
});
