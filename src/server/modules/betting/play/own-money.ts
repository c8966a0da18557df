import { type RawBuilder, sql } from "kysely";
import type { Money } from "#maths/money";
import type { Sql } from "#platform/database/sql";

/** The player's own money that a round put at risk. Of a buy-in, that is what went into pots. */
const ownMoney = sql<bigint>`coalesce(wagered, at_risk, stake - bonus_stake)`;

/** A corrected bet keeps the place in which it was first placed. */
const placeInOrder = sql<bigint>`coalesce(first_id, id)`;

/** The bets that a member placed after one round, up to and including another. */
export interface Stretch {
  afterRoundId: bigint;
  untilRoundId?: bigint;
}

/** Marks this moment among a member's bets, whose ids rise in the order of placing. Lock the wallet. */
export async function lastRoundId(db: Sql, memberId: bigint): Promise<bigint> {
  const { id } = await db
    .selectFrom("rounds")
    .select(sql<bigint>`coalesce(max(id), 0)`.as("id"))
    .where("memberId", "=", memberId)
    .executeTakeFirstOrThrow();
  return id;
}

/** Own money in a stretch's settled bets, and whether any of its bets is still open. */
export function ownMoneyStaked(
  db: Sql,
  memberId: bigint,
  { afterRoundId, untilRoundId }: Stretch,
): Promise<{ staked: Money; hasOpenBets: boolean }> {
  return db
    .selectFrom("rounds")
    .select([
      sql<Money>`coalesce(sum(${ownMoney}) filter (where status = 'settled'), 0)::bigint`.as(
        "staked",
      ),
      sql<boolean>`coalesce(bool_or(status = 'open'), false)`.as("hasOpenBets"),
    ])
    .where("memberId", "=", memberId)
    .where("id", ">", afterRoundId)
    .where(placeInOrder, ">", afterRoundId)
    .$if(untilRoundId !== undefined, (rounds) =>
      rounds.where(placeInOrder, "<=", untilRoundId ?? 0n),
    )
    .executeTakeFirstOrThrow();
}

/** Own money in the settled bets that were placed from a moment on. */
export function ownMoneyStakedSince(db: Sql, memberId: bigint, start: Date): Promise<Money> {
  return sumOwnMoney(db, memberId, sql`status = 'settled' and placed_at >= ${start}`);
}

export function ownMoneyOnOpenBets(db: Sql, memberId: bigint): Promise<Money> {
  return sumOwnMoney(db, memberId, sql`status = 'open'`);
}

async function sumOwnMoney(db: Sql, memberId: bigint, which: RawBuilder<boolean>): Promise<Money> {
  const { total } = await db
    .selectFrom("rounds")
    .select(sql<Money>`coalesce(sum(${ownMoney}), 0)::bigint`.as("total"))
    .where("memberId", "=", memberId)
    .where(which)
    .executeTakeFirstOrThrow();
  return total;
}
