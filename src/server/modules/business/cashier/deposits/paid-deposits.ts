import { type RawBuilder, sql } from "kysely";
import type { Money } from "#maths/money";
import type { Sql } from "#platform/database/sql";

/** All that a member has deposited, for a query that has the member's id. */
export function paidDepositsOf(memberId: unknown): RawBuilder<Money> {
  return sql`(
    select coalesce(sum(amount), 0)::bigint from deposits
    where deposits.member_id = ${memberId} and deposits.status = 'paid')`;
}

export async function sumPaidDeposits(db: Sql, memberId: bigint): Promise<Money> {
  const { total } = await db
    .selectNoFrom(paidDepositsOf(memberId).as("total"))
    .executeTakeFirstOrThrow();
  return total;
}

export async function isFirstDeposit(db: Sql, publicId: string): Promise<boolean> {
  const first = await db
    .selectFrom("deposits")
    .select("publicId")
    .where(
      "memberId",
      "=",
      db.selectFrom("deposits").select("memberId").where("publicId", "=", publicId),
    )
    .where("status", "=", "paid")
    .orderBy("paidAt")
    .orderBy("id")
    .limit(1)
    .executeTakeFirst();
  return first?.publicId === publicId;
}
