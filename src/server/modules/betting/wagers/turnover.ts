import { sql } from "kysely";
import { type Money, pesos } from "#maths/money";
import { POKER_GAMES } from "#maths/poker/games";
import type { Sql } from "#platform/database/sql";

/** The cash that a settled round put at risk. Of a poker buy-in, that is what went into pots. */
export const cashStaked = sql<bigint>`case when game_id = any(${POKER_GAMES}::text[])
  then (outcome ->> 'wagered')::numeric * ${pesos("1")}::bigint else stake - bonus_stake end`;

/** The id up to which none of a member's rounds is still open. The wallet must be locked. */
export async function lastFinishedRoundId(db: Sql, memberId: bigint): Promise<bigint> {
  const { id } = await db
    .selectNoFrom(
      sql<bigint>`coalesce(
        (select min(id + 0) - 1 from rounds where member_id = ${memberId} and status = 'open'),
        (select max(id) from rounds where member_id = ${memberId}),
        0)`.as("id"),
    )
    .executeTakeFirstOrThrow();
  return id;
}

/** The cash that a member staked on the settled rounds after one. Refunded stakes do not count. */
export async function cashStakedAfter(db: Sql, memberId: bigint, roundId: bigint): Promise<Money> {
  const { total } = await db
    .selectFrom("rounds")
    .select(sql<Money>`coalesce(sum(${cashStaked}), 0)::bigint`.as("total"))
    .where("memberId", "=", memberId)
    .where("id", ">", roundId)
    .where("status", "=", "settled")
    .executeTakeFirstOrThrow();
  return total;
}
