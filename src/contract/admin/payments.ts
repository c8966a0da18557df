import { z } from "zod";
import { deposit, depositStatus, paymentParams } from "../deposits.ts";
import { endpoint } from "../endpoint.ts";
import { amount, moment, pageOf, pageQuery, typedAmount } from "../fields.ts";
import { withdrawal, withdrawalStatus } from "../withdrawals.ts";
import { optionalReason, playerName, playerParams, reason } from "./fields.ts";

export const viewing = { access: "staff", permission: "payments.view" } as const;
export const working = { access: "staff", permission: "payments.work" } as const;
export const managing = { access: "staff", permission: "payments.manage" } as const;

const instant = z.iso.datetime({ offset: true, error: "must be a date and a time" });

const search = pageQuery.extend({
  /** Our reference, a bank's or provider's reference, or a username. */
  text: z.string().trim().max(100).optional(),
  amount: typedAmount.optional(),
  from: instant.optional(),
  to: instant.optional(),
});
export type PaymentSearch = z.output<typeof search>;

/** What a cashier weighs about the player. */
const playerFacts = z.object({
  identity: z.enum(["none", "pending", "verified", "rejected"]),
  joinedAt: moment,
  cash: amount,
  deposited: amount,
  withdrawn: amount,
  staked: amount,
  turnoverLeft: amount,
  warnings: z.array(z.string()),
});
export type PlayerFacts = z.output<typeof playerFacts>;

const handling = {
  player: playerName,
  provider: z.string(),
  claimedBy: z.string().nullable(),
  approvedBy: z.string().nullable(),
  closedBy: z.string().nullable(),
  closingReference: z.string().nullable(),
};

const depositItem = deposit.omit({ payUrl: true, qrCode: true }).extend({
  ...handling,
  askedAmount: amount,
  repeats: z.string().nullable(),
  /** An earlier deposit that gave the same transfer reference. */
  duplicateOf: z.string().nullable(),
  hasReceipt: z.boolean(),
});
export type DepositItem = z.output<typeof depositItem>;

export const listDeposits = endpoint({
  route: "GET /admin/api/deposits",
  summary:
    "Deposits, newest first. The status `open` lists those that wait for staff, oldest first.",
  ...viewing,
  poll: true,
  query: search.extend({ status: depositStatus.or(z.literal("open")).optional() }),
  reply: pageOf(depositItem),
});

export const readDeposit = endpoint({
  route: "GET /admin/api/deposits/:id",
  summary: "A deposit, with the facts to decide it",
  ...viewing,
  poll: true,
  params: paymentParams,
  reply: depositItem.extend({ facts: playerFacts }),
});

export const readReceipt = endpoint({
  route: "GET /admin/api/deposits/:id/receipt",
  summary: "The receipt of a manual transfer",
  ...working,
  params: paymentParams,
  produces: "image/webp",
});

const reference = z.string().max(100);
const plain = <const Name extends string>(name: Name) => z.object({ action: z.literal(name) });

const depositAction = z.discriminatedUnion("action", [
  plain("claim"),
  plain("release"),
  /** A manual transfer needs the reference and the amount that the bank's statement shows. */
  plain("credit").extend({ reference: reference.optional(), amount: typedAmount.optional() }),
  plain("reject").extend({ reason }),
  plain("return").extend({ reference }),
]);
export type DepositAction = z.output<typeof depositAction>;

export const workOnDeposit = endpoint({
  route: "POST /admin/api/deposits/:id/actions",
  summary: "Claim, release, credit, reject or return a deposit",
  ...working,
  movesMoney: true,
  params: paymentParams,
  body: depositAction,
  reply: z.object({ status: depositStatus }),
});

export const checkDeposit = endpoint({
  route: "POST /admin/api/deposits/:id/check",
  summary: "Ask the provider about a deposit now",
  ...working,
  params: paymentParams,
});

const withdrawalItem = withdrawal.omit({ canCancel: true }).extend({
  ...handling,
  firstApprovedBy: z.string().nullable(),
  /** Why a provider's payout failed, or why it is in doubt. */
  providerAnswer: z.string().nullable(),
  /** Its outcome is unknown, and two people may close it. */
  isInDoubt: z.boolean(),
});
export type WithdrawalItem = z.output<typeof withdrawalItem>;

export const listWithdrawals = endpoint({
  route: "GET /admin/api/withdrawals",
  summary: "Withdrawals, newest first. The status `open` lists the unfinished, oldest first.",
  ...viewing,
  poll: true,
  query: search.extend({ status: withdrawalStatus.or(z.literal("open")).optional() }),
  reply: pageOf(withdrawalItem),
});

const payoutDetails = z.object({ accountNumber: z.string(), holderName: z.string() });
export type PayoutDetails = z.output<typeof payoutDetails>;

const payoutClosing = z.union([
  plain("confirm").extend({ reference }),
  plain("fail").extend({ reason: z.string() }),
]);
export type PayoutClosing = z.output<typeof payoutClosing>;

export const readWithdrawal = endpoint({
  route: "GET /admin/api/withdrawals/:id",
  summary: "A withdrawal, with the facts to decide it. Only its claimant is sent `payTo`.",
  ...viewing,
  poll: true,
  params: paymentParams,
  reply: withdrawalItem.extend({
    facts: playerFacts,
    /** Sent to those who may decide. */
    names: z.object({ holder: z.string(), verified: z.string().nullable() }).nullable(),
    payTo: payoutDetails.nullable(),
    /** What waits for a second person, on a payout in doubt. */
    closing: z.object({ proposal: payoutClosing, by: z.string() }).nullable(),
  }),
});

const withdrawalAction = z.discriminatedUnion("action", [
  plain("approve"),
  plain("reject").extend({ reason }),
  plain("claim"),
  plain("release").extend({ reason: optionalReason }),
  plain("confirm").extend({ reference }),
  plain("fail").extend({ reason }),
  plain("reverse").extend({ reason }),
]);
export type WithdrawalAction = z.output<typeof withdrawalAction>;

export const workOnWithdrawal = endpoint({
  route: "POST /admin/api/withdrawals/:id/actions",
  summary:
    "Approve or reject a withdrawal; or claim, release, confirm, fail or reverse a payout by hand. A provider's payout in doubt takes confirm or fail from two people, and release discards the first's.",
  ...working,
  movesMoney: true,
  params: paymentParams,
  body: withdrawalAction,
  reply: z.object({ status: withdrawalStatus }),
});

export const MOST_APPROVED_AT_ONCE = 50;

/** What became of one payment among many: its status, or why it was left as it was. */
export function resultsOf<Status extends z.ZodType>(status: Status) {
  const refusal = z.object({ errorCode: z.string(), message: z.string() });
  const result = z.object({
    id: z.string(),
    status: status.nullable(),
    refusal: refusal.nullable(),
  });
  return z.object({ list: z.array(result) });
}

const approvable = withdrawalItem.extend({ warnings: z.array(z.string()) });
export type Approvable = z.output<typeof approvable>;

export const listApprovable = endpoint({
  route: "GET /admin/api/withdrawal-approvals",
  summary: "The oldest 50 withdrawals that wait for an approval which the caller has not given",
  ...working,
  poll: true,
  reply: z.object({ list: z.array(approvable) }),
});

export const approveWithdrawals = endpoint({
  route: "POST /admin/api/withdrawal-approvals",
  summary: "Approve several withdrawals, each by the rules for one. A refusal stops no other.",
  ...working,
  movesMoney: true,
  body: z.object({ ids: z.array(paymentParams.shape.id).min(1).max(MOST_APPROVED_AT_ONCE) }),
  reply: resultsOf(withdrawalStatus),
});

export const checkWithdrawal = endpoint({
  route: "POST /admin/api/withdrawals/:id/check",
  summary: "Ask the provider about a payout now",
  ...working,
  params: paymentParams,
});

export const readPlayerPayments = endpoint({
  route: "GET /admin/api/players/:id/payments",
  summary: "A player's payment totals, staked-once condition and payout accounts",
  ...viewing,
  params: playerParams,
  reply: playerFacts.extend({ accounts: z.array(z.string()) }),
});

export const waiveTurnover = endpoint({
  route: "POST /admin/api/players/:id/turnover/waive",
  summary: "Waive the staked-once condition on a player's deposits so far",
  ...working,
  params: playerParams,
  body: z.object({ reason }),
});
