import { z } from "zod";
import { methodTerms, paymentParams } from "./deposits.ts";
import { endpoint } from "./endpoint.ts";
import { amount, moment, recordId, typedAmount } from "./fields.ts";
import { playerText } from "./player-text.ts";

export const withdrawalStatus = z.enum([
  "requested",
  "escalated",
  "approved",
  "sending",
  "paid",
  "cancelled",
  "rejected",
  "failed",
  "reversed",
]);
export type WithdrawalStatus = z.output<typeof withdrawalStatus>;

export const withdrawal = z.object({
  id: z.string(),
  /** The method or bank, and the account's last digits. */
  destination: z.string(),
  amount,
  fee: amount,
  net: amount,
  status: withdrawalStatus,
  canCancel: z.boolean(),
  closingReference: z.string().nullable(),
  /** Why it was not paid. */
  note: playerText.nullable(),
  createdAt: moment,
  paidAt: moment.nullable(),
});
export type Withdrawal = z.output<typeof withdrawal>;

const payoutAccount = z.object({
  id: z.string(),
  method: z.string(),
  name: z.string(),
  lastDigits: z.string(),
});
export type PayoutAccount = z.output<typeof payoutAccount>;

/** A refusal that a withdrawal would meet, with the page that deals with it. */
const condition = z.object({
  errorCode: z.string(),
  message: z.string(),
  values: z.record(z.string(), playerText).optional(),
  link: z.string(),
  /** Otherwise it only lowers what can be withdrawn. */
  blocks: z.boolean(),
});

const overview = z.object({
  cash: amount,
  withdrawable: amount,
  /** The member may not play, so the whole of `withdrawable` leaves with no minimum and no fee. */
  mayTakeAll: z.boolean(),
  leftToday: amount,
  requestsLeftToday: z.number(),
  conditions: z.array(condition),
  methods: z.array(methodTerms),
  /** The banks that the provider of bank payouts lists. Any other is paid by hand. */
  banks: z.array(z.object({ code: z.string(), name: z.string() })),
  accounts: z.array(payoutAccount),
  canAddAccount: z.boolean(),
  /** For how long adding an account now would pause withdrawals. */
  newAccountPauseHours: z.number(),
  holderName: z.string().nullable(),
  open: z.array(withdrawal),
});
export type WithdrawalOverview = z.output<typeof overview>;

const paymentPassword = z.string().max(20);

export const readWithdrawalOverview = endpoint({
  route: "GET /wps/transaction/withdraw",
  summary: "What the member can withdraw, each unmet condition, and their accounts",
  access: "real-member",
  poll: true,
  reply: overview,
});

export const requestWithdrawal = endpoint({
  route: "POST /wps/transaction/withdraw",
  summary: "Ask for a withdrawal, which holds the money",
  leadsToWithdrawal: true,
  access: "real-member",
  movesMoney: true,
  encrypted: true,
  quota: { limit: 30, minutes: 10, per: "caller" },
  body: z.object({ accountId: recordId, amount: typedAmount, paymentPassword }),
  reply: withdrawal,
});

export const readWithdrawal = endpoint({
  route: "GET /wps/transaction/withdraw/:id",
  summary: "One of the member's withdrawals",
  access: "real-member",
  poll: true,
  params: paymentParams,
  reply: withdrawal,
});

export const cancelWithdrawal = endpoint({
  route: "POST /wps/transaction/withdraw/:id/cancel",
  summary: "Cancel a withdrawal that is not yet approved",
  leadsToWithdrawal: true,
  access: "real-member",
  movesMoney: true,
  params: paymentParams,
  reply: withdrawal,
});

const newAccount = z.object({
  method: z.string().max(40),
  /** One of the overview's `banks`. Without it, give `bankName`. */
  bankCode: z.string().max(100).optional(),
  bankName: z.string().trim().max(60).optional(),
  accountNumber: z.string().max(60),
  holderName: z.string().trim().max(100),
  paymentPassword,
});
export type NewPayoutAccount = z.output<typeof newAccount>;

export const savePayoutAccount = endpoint({
  route: "POST /wps/member/bankCard",
  summary: "Save a bank or wallet account in the member's verified name",
  leadsToWithdrawal: true,
  access: "real-member",
  encrypted: true,
  quota: { limit: 20, minutes: 10, per: "caller" },
  body: newAccount,
  reply: payoutAccount,
});

export const removePayoutAccount = endpoint({
  route: "DELETE /wps/member/bankCard/:id",
  summary: "Remove a saved account. Withdrawals already asked for still go to it.",
  leadsToWithdrawal: true,
  access: "real-member",
  params: z.object({ id: recordId }),
});
