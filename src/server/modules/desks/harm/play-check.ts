import { sql } from "kysely";
import type { PlayCheck, WeekFigures } from "#contract/harm";
import { pesos, toDecimal } from "#maths/money";
import { changeSafeguards } from "#modules/people/protection";
import { dayOf, startOfDay } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { findStandingFlag } from "./store.ts";

const LIMIT_STEP = pesos("100");
const LOWEST_SUGGESTION = pesos("500");

export async function readWeek(
  { db, clock, config: { timeZone } }: Platform,
  memberId: bigint,
): Promise<WeekFigures> {
  const firstDay = dayOf(shifted(clock.now(), -6 * DAY), timeZone);
  const deposited = sql<bigint>`(
    select coalesce(sum(amount), 0)::bigint from deposits
    where member_id = ${memberId} and paid_at >= ${startOfDay(firstDay, timeZone)})`;
  const weeklyLimit = sql<bigint | null>`(
    select (limits ->> 'deposit.week')::bigint from safeguards where member_id = ${memberId})`;
  const { deposits, stakes, payouts, daysPlayed, limit } = await db
    .selectFrom("dailyPlay")
    .select([
      deposited.as("deposits"),
      weeklyLimit.as("limit"),
      sql<bigint>`coalesce(sum(stakes - free_stakes), 0)::bigint`.as("stakes"),
      sql<bigint>`coalesce(sum(payouts), 0)::bigint`.as("payouts"),
      sql<number>`count(distinct day)::integer`.as("daysPlayed"),
    ])
    .where("memberId", "=", memberId)
    .where("day", ">=", firstDay)
    .executeTakeFirstOrThrow();
  return {
    daysPlayed,
    deposits: toDecimal(deposits),
    stakes: toDecimal(stakes),
    net: toDecimal(payouts - stakes),
    weeklyDepositLimit: limit === null ? null : toDecimal(limit),
  };
}

/** Half of the week's deposits, in round hundreds. */
function suggestLimit({ deposits, weeklyDepositLimit }: WeekFigures): string | null {
  const half = (pesos(deposits) / 2n / LIMIT_STEP) * LIMIT_STEP;
  const limit = half > LOWEST_SUGGESTION ? half : LOWEST_SUGGESTION;
  return weeklyDepositLimit && pesos(weeklyDepositLimit) <= limit ? null : toDecimal(limit);
}

export async function readPlayCheck(
  platform: Platform,
  memberId: bigint,
): Promise<PlayCheck | null> {
  const flag = await findStandingFlag(platform.db, memberId);
  if (!flag) return null;
  const week = await readWeek(platform, memberId);
  return { signs: flag.signs, isSeen: flag.isSeen, week, suggestedLimit: suggestLimit(week) };
}

export function markSeen(platform: Platform, memberId: bigint): Promise<null> {
  return changeSafeguards(platform, { memberId }, async ({ tx, record }) => {
    const flag = await findStandingFlag(tx, memberId);
    if (!flag || flag.isSeen) return null;
    await tx.updateTable("harmFlags").set({ isSeen: true }).where("id", "=", flag.id).execute();
    await record("harm.seen", "Looked at their figures, after signs of harm");
    return null;
  });
}
