import { DAY } from "./calendar.ts";
import { rewardInviter } from "./club.ts";
import type { Member } from "./member.ts";
import { isRefused, type Made, type Model, ownedBy, type Refusals, type Staff } from "./model.ts";
import { atRate, pesos, sum, wholeCentavos } from "./money.ts";
import { barsOn, limitsOn } from "./protection.ts";
import { matchDeposit } from "./rewards.ts";
import type { Method, MethodName } from "./settings.ts";
import { payIn } from "./staked-once.ts";

export interface Deposit extends Made {
  id: string;
  member: Member;
  method: MethodName;
  amount: bigint;
  fee: bigint;
  status:
    | "pending"
    | "review"
    | "held"
    | "paid"
    | "failed"
    | "expired"
    | "cancelled"
    | "rejected"
    | "returned";
  createdAt: number;
  expiresAt: number;
  paidAt?: number;
  /** What the player did on the provider's page, or that they sent the transfer. */
  atProvider?: "pay" | "decline" | "expire";
  isOnStatement?: boolean;
  firstApprover?: Staff;
  isCreditedAlone?: boolean;
}

export interface Voucher extends Made {
  code: string;
  amount: bigint;
  issuedAt: number;
  isAlone: boolean;
  isUsed: boolean;
}

export function feeOn(amount: bigint, { feeRate, feeFixed }: Method): bigint {
  return wholeCentavos(atRate(amount, feeRate)) + feeFixed;
}

export function refusalsOfDeposit(
  model: Model,
  member: Member,
  method: MethodName,
  amount: bigint,
): Refusals {
  const { minimum, maximum } = model.settings.methods[method];
  return {
    deposit_below_minimum: amount < minimum,
    deposit_above_maximum: amount > maximum,
    ...refusalsOfMoneyIn(model, member, amount),
  };
}

export function refusalsOfMoneyIn(model: Model, member: Member, amount: bigint): Refusals {
  return {
    ...barsOn(model, member),
    ...limitsOn(model, member, ["deposit"], amount),
    identity_rejected: model.settings.identity.requiredBefore === "deposit" && !member.isVerified,
  };
}

/** Whether money that has arrived may be credited. An open deposit has its room already. */
export function mayCredit(model: Model, deposit: Deposit): boolean {
  const isOpen = deposit.status === "pending" || deposit.status === "review";
  const deposits = model.deposits.filter(({ status }) => !isOpen || status === "paid");
  const refusals = {
    ...barsOn(model, deposit.member),
    ...limitsOn({ ...model, deposits }, deposit.member, ["deposit"], deposit.amount),
  };
  return !isRefused(refusals);
}

export function credit(model: Model, deposit: Deposit): void {
  const { member, amount, fee } = deposit;
  const isFirst = paidDepositsOf(model, member).length === 0;
  deposit.status = "paid";
  deposit.paidAt = model.now;
  payIn(member, amount - fee);
  matchDeposit(model, member, amount, isFirst);
  rewardInviter(model, member);
}

export function paidDepositsOf(model: Model, member: Member): Deposit[] {
  return ownedBy(model.deposits, member).filter(({ status }) => status === "paid");
}

export function cancelPendingDeposits(model: Model, member: Member): void {
  for (const deposit of ownedBy(model.deposits, member)) {
    if (deposit.status === "pending") deposit.status = "cancelled";
  }
}

/** Credits by hand for one player are summed over 24 hours. */
function needsSecondPerson(model: Model, { member, amount, firstApprover }: Deposit): boolean {
  const recent = paidDepositsOf(model, member).filter(
    ({ isCreditedAlone, paidAt }) => isCreditedAlone && (paidAt ?? 0) > model.now - DAY,
  );
  const total = amount + sum(recent, (earlier) => earlier.amount);
  return !firstApprover && total > pesos(model.settings.cashier.secondApproverAbove);
}

export function creditByHand(model: Model, deposit: Deposit, staff: Staff): void {
  if (!mayCredit(model, deposit)) {
    deposit.status = "held";
  } else if (needsSecondPerson(model, deposit)) {
    deposit.firstApprover = staff;
  } else {
    deposit.isCreditedAlone = !deposit.firstApprover;
    credit(model, deposit);
  }
}
