import { sql } from "kysely";
import type { WithdrawalOverview } from "#contract/withdrawals";
import { wholeCentavos } from "#maths/fees";
import { atLeastZero, type Money, pesos, toDecimal } from "#maths/money";
import { sendInboxMessage } from "#modules/inbox";
import { checkIdentity, readIdentity } from "#modules/kyc";
import { type Books, underWalletLock, withdrawalsFrozen } from "#modules/ledger";
import { type Member, readMember } from "#modules/members";
import { settingsOf } from "#modules/site";
import { dayOf, startOfDay } from "#platform/calendar";
import { HOUR, shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import { toFailure } from "#platform/http/send-refusal";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { offeredMethods, presentTerms } from "./methods.ts";
import {
  accountsOf,
  isKept,
  MOST_ACCOUNTS,
  type NamedAccount,
  presentAccount,
} from "./payout-accounts.ts";
import { presentWithdrawal } from "./present-payments.ts";
import { links, refuse } from "./refusals.ts";
import { OPEN_WITHDRAWALS } from "./rules.ts";
import { cashierSettings } from "./settings.ts";
import { totalAmount } from "./store.ts";
import { turnoverLeft } from "./turnover.ts";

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

export function checkPause(
  platform: Platform,
  { credentialsChangedAt }: Member,
  now: Date,
): Refusal | undefined {
  if (!credentialsChangedAt) return undefined;
  const until = shifted(
    credentialsChangedAt,
    settingsOf(platform, cashierSettings).pauseHours * HOUR,
  );
  const hours = Math.ceil((until.getTime() - now.getTime()) / HOUR);
  if (hours <= 0) return undefined;
  return refuse("withdrawal_paused", { hours }).with({
    ...links.security,
    until: until.toISOString(),
  });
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

export async function readWithdrawalOverview(
  platform: Platform,
  memberId: bigint,
): Promise<WithdrawalOverview> {
  const { db, config } = platform;
  const standing = await underWalletLock(platform, memberId, (books) =>
    readStanding(platform, books, memberId),
  );
  const { accounts, blockers, turnover } = standing;
  const kept = accounts.filter(isKept);
  const open = await db
    .selectFrom("withdrawals")
    .selectAll()
    .where("memberId", "=", memberId)
    .where("status", "in", OPEN_WITHDRAWALS)
    .orderBy("id", "desc")
    .execute();
  return {
    cash: toDecimal(standing.cash),
    withdrawable: toDecimal(standing.withdrawable),
    leftToday: toDecimal(standing.leftToday),
    requestsLeftToday: standing.requestsLeftToday,
    conditions: [...blockers, turnover].filter(isRefusal).map((refusal) => ({
      ...toFailure(refusal, config.currency),
      link: String(refusal.data.link ?? links.support.link),
      blocks: refusal !== turnover,
    })),
    methods: (await offeredMethods(platform, db, "withdrawal")).map(presentTerms),
    accounts: kept.map(presentAccount),
    canAddAccount: kept.length < MOST_ACCOUNTS,
    newAccountPauseHours:
      accounts.length > 0 ? settingsOf(platform, cashierSettings).pauseHours : 0,
    holderName: (await readIdentity(db, memberId)).verifiedName,
    open: open.map((row) => presentWithdrawal(platform, row)),
  };
}

export function tellOfPauses(platform: Platform): void {
  platform.outbox.consume("credential.changed", async (tx, events) => {
    const { pauseHours } = settingsOf(platform, cashierSettings);
    if (pauseHours === 0) return;
    for (const { memberId, credential } of events) {
      await sendInboxMessage(platform, tx, BigInt(memberId), {
        title: `Withdrawals are paused for ${pauseHours} h`,
        body: `Your ${credential} was changed, so we pause withdrawals to protect your money. If this was not you, contact customer service now.`,
      });
    }
  });
}
