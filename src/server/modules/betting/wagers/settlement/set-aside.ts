import { type Generated, sql } from "kysely";
import type { Sql, Tx } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    setAsideBets: { settler: string; occasionId: bigint; betId: bigint; since: Generated<Date> };
  }
}

/** Stands for all the bets of an occasion that has failed to settle. */
const WHOLE_OCCASION = 0n;

export interface Place {
  settler: string;
  occasionId: bigint;
}

/** `isNew` is of a bet whose owner may only have been betting at that moment. */
export function readSetAside(
  tx: Tx,
  place: Place,
  limit: number,
): Promise<{ betId: bigint; isNew: boolean }[]> {
  return tx
    .selectFrom("setAsideBets")
    .select(["betId", sql<boolean>`since > now() - interval '1 second'`.as("isNew")])
    .where((where) => where.and(place))
    .where("betId", "<>", WHOLE_OCCASION)
    .orderBy("since", "desc")
    .limit(limit)
    .execute();
}

export async function setBetsAside(db: Sql, place: Place, betIds: bigint[]): Promise<void> {
  if (betIds.length === 0) return;
  await db
    .insertInto("setAsideBets")
    .values(betIds.map((betId) => ({ ...place, betId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function noteFailure(db: Sql, place: Place): Promise<void> {
  return setBetsAside(db, place, [WHOLE_OCCASION]);
}

/** Forgets these bets, and that the occasion failed. */
export async function forgetSetAside(tx: Tx, place: Place, betIds: bigint[]): Promise<void> {
  await tx
    .deleteFrom("setAsideBets")
    .where((where) => where.and(place))
    .where(sql<boolean>`bet_id = any(${[WHOLE_OCCASION, ...betIds]}::bigint[])`)
    .execute();
}

/** Draws, matches and table rounds that fail to settle, or have had a bet set aside for a while. */
export const stuckSettlements = sql<number>`(
  select count(distinct (settler, occasion_id))::integer from set_aside_bets
  where bet_id = ${sql.lit(WHOLE_OCCASION)} or since < now() - interval '30 seconds')`;
