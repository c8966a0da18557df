import { sql } from "kysely";
import { atLeastZero, type Money, pesos, wholeCentavos } from "#maths/money";
import { type Books, withdrawalsFrozen } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { checkIdentity } from "#modules/people/identity";
import { readMember } from "#modules/people/members";
import { dayOf, startOfDay } from "#platform/calendar";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { links, refuse } from "../refusals.ts";
import { OPEN_WITHDRAWALS } from "../rules.ts";
import { cashierSettings } from "../settings.ts";
import { totalAmount } from "../store.ts";
import { accountsOf, isKept, type NamedAccount } from "./payout-accounts.ts";
import { turnoverLeft } from "./turnover.ts";
import { checkPause } from "./withdrawal-pause.ts";

/** Where a member stands. The screen and the request are both judged by it, so they cannot disagree. */
export interface Standing {
  cash: Money;
  withdrawable: Money;
  leftToday: Money;
  requestsLeftToday: number;
  accounts: NamedAccount[];
  blockers: Refusal[];
  /** Set while part of the cash waits to be staked once. */
  turnover: Refusal | undefined;
}

/** Withdrawals that are under way or paid, and transfers to other members. */
export function withdrawnSince(
  db: Sql,
  memberId: bigint,
  start: Date,
): Promise<{ total: Money; count: number }> {
  const sent = db
    .selectFrom("memberTransfers")
    .select("amount")
    .where("senderId", "=", memberId)
    .where("createdAt", ">=", start);
  const withdrawn = db
    .selectFrom("withdrawals")
    .select("amount")
    .where("memberId", "=", memberId)
    .where("createdAt", ">=", start)
    .where("status", "in", [...OPEN_WITHDRAWALS, "paid"]);
  return db
    .selectFrom(withdrawn.unionAll(sent).as("outgoing"))
    .select([totalAmount, sql<number>`count(*)::integer`.as("count")])
    .executeTakeFirstOrThrow();
}

export function checkWithdrawable(amount: Money, standing: Standing): Refusal | undefined {
  const { cash, withdrawable, turnover, leftToday } = standing;
  if (amount > cash) return refuse("withdrawal_above_cash", { cash });
  if (amount > withdrawable) return turnover;
  return amount > leftToday
    ? refuse("withdrawal_above_daily_amount", { left: leftToday }).with(links.withdrawals)
    : undefined;
}

export async function readStanding(
  platform: Platform,
  books: Books,
  memberId: bigint,
): Promise<Standing> {
  const { tx, now } = books;
  const { timeZone } = platform.config;
  const { dailyAmount, dailyCount } = settingsOf(platform, cashierSettings);
  const { cash, debt, frozen } = books.wallet(memberId);
  const member = await readMember(tx, memberId);
  const accounts = await accountsOf(tx, memberId);
  const today = await withdrawnSince(tx, memberId, startOfDay(dayOf(now, timeZone), timeZone));
  const left = await turnoverLeft(tx, memberId, now);
  const withdrawable = wholeCentavos(atLeastZero(cash - left));

  const blockers = [
    await checkIdentity(platform, tx, memberId, "withdrawal"),
    !member.paymentPasswordHash && refuse("withdrawal_needs_password").with(links.security),
    !accounts.some(isKept) && refuse("withdrawal_needs_account").with(links.accounts),
    frozen.includes("withdrawals") && withdrawalsFrozen().with(links.support),
    debt < 0n && refuse("withdrawal_in_debt", { debt: -debt }).with(links.support),
    checkPause(platform, member, now),
    today.count >= dailyCount &&
      refuse("withdrawal_above_daily_count", { limit: dailyCount }).with(links.withdrawals),
  ];
  return {
    cash,
    withdrawable,
    leftToday: atLeastZero(pesos(dailyAmount) - today.total),
    requestsLeftToday: Math.max(0, dailyCount - today.count),
    accounts,
    blockers: blockers.filter(isRefusal),
    turnover:
      left > 0n
        ? refuse("withdrawal_needs_turnover", { left, withdrawable }).with(links.games)
        : undefined,
  };
}
