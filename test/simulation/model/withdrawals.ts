import { HOUR, spanOf } from "./calendar.ts";
import { cashOf, debtOf, type Member, type PayoutAccount } from "./member.ts";
import { type Made, type Model, ownedBy, type Refusals, type Staff } from "./model.ts";
import { atLeastZero, least, pesos, sum, wholeCentavos } from "./money.ts";
import { mayStake } from "./protection.ts";
import { owedBy } from "./staked-once.ts";

const OPEN = ["requested", "escalated", "approved", "sending"] as const;
type Returned = "cancelled" | "rejected" | "failed" | "reversed";

export interface Withdrawal extends Made {
  id: string;
  member: Member;
  account: PayoutAccount;
  amount: bigint;
  /** The part that left unstaked. */
  released: bigint;
  at: number;
  status: (typeof OPEN)[number] | "paid" | Returned;
  firstApprover?: Staff;
  claimant?: Staff;
  isReleasedByCompliance?: boolean;
}

export function isOpen({ status }: Withdrawal): boolean {
  return OPEN.some((open) => open === status);
}

export function awaitsApproval({ status }: Withdrawal): boolean {
  return status === "requested" || status === "escalated";
}

export function heldOf(model: Model, member: Member): bigint {
  return sum(ownedBy(model.withdrawals, member).filter(isOpen), ({ amount }) => amount);
}

export function withdrawableOf(model: Model, member: Member): bigint {
  const keptBack = mayStake(model, member) ? owedBy(member) : 0n;
  return wholeCentavos(atLeastZero(cashOf(member) - keptBack));
}

export function usableAccountsOf({ accounts, legalName }: Member): PayoutAccount[] {
  return accounts.filter(({ isRemoved, holder }) => !isRemoved && holder === legalName);
}

export function pauseEndOf({ settings }: Model, { accountAddedAt }: Member): number {
  return accountAddedAt === undefined ? 0 : accountAddedAt + settings.cashier.pauseHours * HOUR;
}

/** Withdrawals that are under way or paid, and transfers. */
export function sentSince(model: Model, member: Member, start: number): { amount: bigint }[] {
  const standing = ownedBy(model.withdrawals, member).filter(
    (withdrawal) => isOpen(withdrawal) || withdrawal.status === "paid",
  );
  const transfers = model.transfers.filter(({ sender }) => sender === member);
  return [...standing, ...transfers].filter(({ at }) => at >= start);
}

export function leftToday(model: Model, member: Member): { amount: bigint; requests: number } {
  const { dailyAmount, dailyCount } = model.settings.cashier;
  const sent = sentSince(model, member, spanOf("day", model.now).from);
  return {
    amount: atLeastZero(pesos(dailyAmount) - sum(sent, ({ amount }) => amount)),
    requests: Math.max(0, dailyCount - sent.length),
  };
}

/** The whole cash of someone who may not play knows no minimum and no fee. */
export function isWayOut(model: Model, member: Member, amount: bigint): boolean {
  return !mayStake(model, member) && amount === wholeCentavos(cashOf(member));
}

export function refusalsOfWithdrawal(
  model: Model,
  member: Member,
  account: PayoutAccount,
  amount: bigint,
): Refusals {
  const { minimum, maximum } = model.settings.methods[account.method];
  const today = leftToday(model, member);
  const kept = member.accounts.filter(({ isRemoved }) => !isRemoved);
  const meant = account.isRemoved ? kept : [account];
  return {
    identity_rejected: !member.isVerified,
    withdrawal_needs_account: kept.length === 0,
    payout_account_former_name: meant.every(({ holder }) => holder !== member.legalName),
    withdrawals_frozen: member.frozen.has("withdrawals"),
    withdrawal_in_debt: debtOf(member) > 0n,
    withdrawal_paused: model.now < pauseEndOf(model, member),
    withdrawal_above_daily_count: today.requests === 0,

    payout_account_not_found: account.isRemoved,
    withdrawal_below_minimum: amount < minimum && !isWayOut(model, member, amount),
    withdrawal_above_maximum: amount > maximum,
    withdrawal_above_cash: amount > cashOf(member),
    withdrawal_needs_turnover: amount > withdrawableOf(model, member),
    withdrawal_above_daily_amount: amount > today.amount,
  };
}

/** What is asked again at approval and at sending. */
export function isBlocked(model: Model, withdrawal: Withdrawal): boolean {
  const { member, account } = withdrawal;
  const openBets = ownedBy(model.bets, member).filter(({ status }) => status === "open");
  const canStake = cashOf(member) + sum(openBets, ({ cashStake }) => cashStake);
  return (
    !member.isVerified ||
    account.holder !== member.legalName ||
    member.frozen.has("withdrawals") ||
    debtOf(member) > 0n ||
    model.now < pauseEndOf(model, member) ||
    (member.isRestricted && !withdrawal.isReleasedByCompliance) ||
    (mayStake(model, member) && owedBy(member) > canStake)
  );
}

/** The money comes back, fee included, and what left unstaked is owed again, as a deposit is. */
export function giveBack(withdrawal: Withdrawal, status: Returned): void {
  const { member, amount, released } = withdrawal;
  withdrawal.status = status;
  withdrawal.claimant = undefined;
  member.worth += amount;
  member.owing.push({ change: least(released, cashOf(member)) });
}
