import { sql } from "kysely";
import { z } from "zod";
import { type Money, wholePesos } from "#maths/money";
import { defineSection, settingsOf } from "#modules/base/settings";
import { column, type Sql, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { type Exposure, isAmong, type StoredFixture } from "./store.ts";

export const sportsSettings = defineSection(
  "sports",
  z.object({ liabilityCap: z.number().int().min(100).max(1_000_000_000) }),
  () => ({ liabilityCap: 1_000_000 }),
);

export function capOf(platform: Platform, { liabilityCap }: StoredFixture): Money {
  return liabilityCap ?? wholePesos(settingsOf(platform, sportsSettings).liabilityCap);
}

export async function readExposure(db: Sql, ids: bigint[]): Promise<Map<bigint, Exposure>> {
  const rows = await db
    .selectFrom("sportsExposure")
    .selectAll()
    .where(isAmong("selectionId", ids))
    .execute();
  return new Map(rows.map((row) => [row.selectionId, row]));
}

/** Adds to the totals. It locks them in id order, and comes after the wallets. */
export async function addExposure(tx: Tx, changes: Exposure[]): Promise<void> {
  if (changes.length === 0) return;
  await sql`
    insert into sports_exposure as totals
    select selection_id, sum(bets), sum(stakes), sum(liability) from unnest(
      ${column(changes, "selectionId")}::bigint[],
      ${column(changes, "bets")}::integer[],
      ${column(changes, "stakes")}::bigint[],
      ${column(changes, "liability")}::bigint[]
    ) as given (selection_id, bets, stakes, liability)
    group by 1 order by 1
    on conflict (selection_id) do update set
      bets = totals.bets + excluded.bets,
      stakes = totals.stakes + excluded.stakes,
      liability = totals.liability + excluded.liability`.execute(tx);
}
