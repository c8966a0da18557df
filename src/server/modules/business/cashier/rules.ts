import type { CashierSettings } from "#contract/admin/payment-setup";
import type { DepositStatus } from "#contract/deposits";
import type { WithdrawalStatus } from "#contract/withdrawals";
import { type Money, money, pesos } from "#maths/money";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

type Moves<Status extends string, Event extends string> = Record<
  Status,
  Partial<Record<Event, Status>>
>;

export type DepositEvent =
  "pay" | "hold" | "submit" | "fail" | "expire" | "cancel" | "reject" | "return";

// Money can arrive after we have given up on it, and it is still the player's.
const arrivals = { pay: "paid", hold: "held", submit: "review" } as const;

export const depositMoves: Moves<DepositStatus, DepositEvent> = {
  pending: { ...arrivals, fail: "failed", expire: "expired", cancel: "cancelled" },
  expired: arrivals,
  failed: arrivals,
  cancelled: arrivals,
  review: { pay: "paid", hold: "held", reject: "rejected" },
  held: { pay: "paid", return: "returned" },
  paid: {},
  rejected: {},
  returned: {},
};

export type WithdrawalEvent =
  | "approve"
  | "escalate"
  | "reject"
  | "cancel"
  | "send"
  | "release"
  | "wait"
  | "confirm"
  | "fail"
  | "reverse";

export const withdrawalMoves: Moves<WithdrawalStatus, WithdrawalEvent> = {
  requested: {
    approve: "approved",
    escalate: "escalated",
    reject: "rejected",
    cancel: "cancelled",
  },
  escalated: { approve: "approved", reject: "rejected", cancel: "cancelled" },
  approved: { send: "sending", reject: "rejected" },
  // A timeout is no move: the money may have left, so it stays held.
  sending: {
    confirm: "paid",
    fail: "failed",
    reverse: "reversed",
    release: "approved",
    wait: "sending",
  },
  paid: { reverse: "reversed" },
  cancelled: {},
  rejected: {},
  failed: {},
  reversed: {},
};

export const DEPOSITS_FOR_STAFF: DepositStatus[] = ["review", "held"];

/** Their money is held. */
export const OPEN_WITHDRAWALS: WithdrawalStatus[] = [
  "requested",
  "escalated",
  "approved",
  "sending",
];

/** A reference or code without its spacing, punctuation and case, so that two spellings meet. */
export function foldReference(typed: string): string {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

/** A spreadsheet drops leading zeros, so two references that differ only by them are one. */
export function bareReference(folded: string): string {
  return folded.replace(/^0+/, "");
}

export function readReference(typed = ""): string | Refusal {
  const folded = foldReference(typed);
  return folded.length >= 4 && folded.length <= 40 ? folded : refuse("reference_invalid");
}

interface ApprovalFacts {
  /** This withdrawal and the player's others of the last 24 hours. */
  recentTotal: Money;
  memberDays: number;
  isKnownAccount: boolean;
  hasWarnings: boolean;
}

export function mayAutoApprove(rules: CashierSettings, facts: ApprovalFacts): boolean {
  return (
    rules.autoApprove &&
    !facts.hasWarnings &&
    facts.recentTotal <= pesos(rules.autoApproveUpTo) &&
    facts.recentTotal <= pesos(rules.secondApproverAbove) &&
    facts.memberDays >= rules.autoApproveAfterDays &&
    (facts.isKnownAccount || !rules.autoApproveKnownAccountsOnly)
  );
}

export function netOf({ amount, fee }: { amount: Money; fee: Money }): Money {
  return money(amount - fee);
}
