import { sql } from "kysely";
import type { Sql } from "#platform/database/sql";

export type RealRound = Awaited<ReturnType<typeof readRealRounds>>[number];

/** Those of these rounds that were played for real money. Each has settled, if only to be reversed. */
export function readRealRounds(db: Sql, ids: (string | bigint)[]) {
  return db
    .selectFrom("rounds")
    .select(["id", "firstId", "memberId", "gameId", "sharedRound", "bonusId", "countsForBonus"])
    .select(["stake", "bonusStake", "atRisk", "payout", "bonusPayout", "placedAt", "reversedAt"])
    .select(sql<Date>`settled_at`.as("settledAt"))
    .where("book", "=", "real")
    .where(sql<boolean>`id = any(${ids}::bigint[])`)
    .execute();
}
