import { sql } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/protection";
import { toDecimal } from "#maths/money";
import { dayOf, startOfDay } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";

/** The last days, today included. */
export async function readStatement(
  { db, clock, config: { timeZone } }: Platform,
  memberId: bigint,
  days: number,
): Promise<ReplyOf<typeof contract.readStatement>> {
  const firstDay = dayOf(shifted(clock.now(), (1 - days) * DAY), timeZone);
  const paidSince = (table: string) => sql<bigint>`(
    select coalesce(sum(amount), 0)::bigint from ${sql.table(table)}
    where member_id = ${memberId} and status = 'paid'
      and paid_at >= ${startOfDay(firstDay, timeZone)})`;
  const { deposits, withdrawals, stakes, payouts, ...counts } = await db
    .selectFrom("dailyPlay")
    .select([
      paidSince("deposits").as("deposits"),
      paidSince("withdrawals").as("withdrawals"),
      sql<bigint>`coalesce(sum(stakes), 0)::bigint`.as("stakes"),
      sql<bigint>`coalesce(sum(payouts), 0)::bigint`.as("payouts"),
      sql<number>`coalesce(sum(rounds), 0)::integer`.as("rounds"),
      sql<number>`count(distinct day)::integer`.as("daysPlayed"),
    ])
    .where("memberId", "=", memberId)
    .where("day", ">=", firstDay)
    .executeTakeFirstOrThrow();
  return {
    ...counts,
    deposits: toDecimal(deposits),
    withdrawals: toDecimal(withdrawals),
    stakes: toDecimal(stakes),
    payouts: toDecimal(payouts),
    net: toDecimal(payouts - stakes),
  };
}
