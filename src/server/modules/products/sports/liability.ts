import { sql } from "kysely";
import { z } from "zod";
import { type Money, sumOf, wholePesos } from "#maths/money";
import { defineSection, settingsOf } from "#modules/base/settings";
import { column, type Sql, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { type Exposure, isAmong, type StoredFixture, type StoredSelection } from "./store.ts";

export const sportsSettings = defineSection(
  "sports",
  z.object({
    liabilityCap: z.number().int().min(100).max(1_000_000_000),
    offersCashOut: z.boolean().default(true),
    cashOutFeePercent: z.number().int().min(0).max(20).default(2),
  }),
  () => ({ liabilityCap: 1_000_000, offersCashOut: true, cashOutFeePercent: 2 }),
);

export type Exposed = StoredSelection & Omit<Exposure, "selectionId">;

export function capOf(platform: Platform, { liabilityCap }: StoredFixture): Money {
  return liabilityCap ?? wholePesos(settingsOf(platform, sportsSettings).liabilityCap);
}

function exposedIn(db: Sql) {
  return db
    .selectFrom("sportsSelections")
    .leftJoin("sportsExposure", "selectionId", "id")
    .selectAll("sportsSelections")
    .select([
      sql<number>`coalesce(bets, 0)`.as("bets"),
      sql<bigint>`coalesce(stakes, 0)`.as("stakes"),
      sql<bigint>`coalesce(open_stakes, 0)`.as("openStakes"),
      sql<bigint>`coalesce(open_payouts, 0)`.as("openPayouts"),
    ]);
}

export function readExposure(db: Sql, fixtureIds: bigint[]): Promise<Exposed[]> {
  return exposedIn(db).where(isAmong("fixtureId", fixtureIds)).execute();
}

/** These selections, with the other sides of their markets. */
export function readMarkets(db: Sql, selectionIds: bigint[]): Promise<Exposed[]> {
  const isBeside = sql<boolean>`(fixture_id, kind, line) in
    (select fixture_id, kind, line from sports_selections where id = any(${selectionIds}::bigint[]))`;
  return exposedIn(db).where(isBeside).execute();
}

export function marketOf(selections: Exposed[], { fixtureId, kind, line }: Exposed): Exposed[] {
  return selections.filter(
    (each) => each.fixtureId === fixtureId && each.kind === kind && each.line === line,
  );
}

/** What the house loses on a market if this side wins. Below zero it gains. */
export function liabilityOf(selections: Exposed[], side: Exposed): bigint {
  return side.openPayouts - sumOf(column(marketOf(selections, side), "openStakes"));
}

/** A bet that ends frees every leg's liability, and one that a correction reopens takes it again. */
export function exposureOf(
  { stake, largestPayout }: { stake: Money; largestPayout: Money },
  legs: { selectionId: bigint }[],
  move: "ended" | "reopened",
): Exposure[] {
  const sign = move === "ended" ? -1n : 1n;
  const change = { openStakes: sign * stake, openPayouts: sign * largestPayout };
  return legs.map(({ selectionId }) => ({ selectionId, bets: 0, stakes: 0n, ...change }));
}

/** Adds to the totals. It locks them in id order, and comes after the wallets. */
export async function addExposure(tx: Tx, changes: Exposure[]): Promise<void> {
  if (changes.length === 0) return;
  await sql`
    insert into sports_exposure as totals (selection_id, bets, stakes, open_stakes, open_payouts)
    select selection_id, sum(bets), sum(stakes), sum(open_stakes), sum(open_payouts) from unnest(
      ${column(changes, "selectionId")}::bigint[],
      ${column(changes, "bets")}::integer[],
      ${column(changes, "stakes")}::bigint[],
      ${column(changes, "openStakes")}::bigint[],
      ${column(changes, "openPayouts")}::bigint[]
    ) as given (selection_id, bets, stakes, open_stakes, open_payouts)
    group by 1 order by 1
    on conflict (selection_id) do update set
      bets = totals.bets + excluded.bets,
      stakes = totals.stakes + excluded.stakes,
      open_stakes = totals.open_stakes + excluded.open_stakes,
      open_payouts = totals.open_payouts + excluded.open_payouts`.execute(tx);
}
