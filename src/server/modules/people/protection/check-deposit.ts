import { LIMIT_PERIODS, type LimitPeriod, periodStartsOf } from "#maths/limits";
import type { Money } from "#maths/money";
import { accountClosed, readMember } from "#modules/people/members";
import { dayOf, startOfDay } from "#platform/calendar";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { hasNewBlockingMatch } from "./restricted/screen-members.ts";
import { checkLimits, checkStanding, limitOf, restrictedPerson } from "./rules.ts";
import { readSafeguards, type Safeguards } from "./store.ts";

/** The member's paid and pending deposits from a moment on. */
export type DepositedSince = (start: Date) => Promise<Money>;

interface DepositRequest {
  memberId: bigint;
  amount: Money;
  now: Date;
  depositedSince: DepositedSince;
}

/** Call it under the member's wallet lock, or several deposits at once would all fit. */
export async function checkDeposit(
  platform: Platform,
  tx: Sql,
  { memberId, amount, now, depositedSince }: DepositRequest,
): Promise<Refusal | undefined> {
  const { timeZone } = platform.config;
  const member = await readMember(tx, memberId);
  if (member.status === "closed") return accountClosed();
  const safeguards = await readSafeguards(tx, memberId);
  const refusal = checkStanding(safeguards, now, timeZone);
  if (refusal) return refusal;
  // A name that was given a moment ago may not have been screened yet.
  if (await hasNewBlockingMatch(tx, member)) return restrictedPerson();

  const used = await readDepositsUsed(safeguards, now, timeZone, depositedSince);
  return checkLimits(safeguards, ["deposit"], amount, (_, period) => used[period]);
}

/** Asks only about the periods that have a limit. */
export async function readDepositsUsed(
  safeguards: Safeguards,
  now: Date,
  timeZone: string,
  depositedSince: DepositedSince,
): Promise<Record<LimitPeriod, bigint>> {
  const starts = periodStartsOf(dayOf(now, timeZone));
  const used = { day: 0n, week: 0n, month: 0n };
  for (const period of LIMIT_PERIODS) {
    if (limitOf(safeguards, "deposit", period) === undefined) continue;
    used[period] = await depositedSince(startOfDay(starts[period], timeZone));
  }
  return used;
}
