import type { Insertable } from "kysely";
import { showHundredths } from "#maths/hundredths";
import { showMoment } from "#platform/calendar";
import { column, type Sql, type Tables, type Tx } from "#platform/database/sql";
import { byMarket, marketName } from "./rules.ts";
import { findSelections, isAmong, type Listing, type Price, type StoredFixture } from "./store.ts";

export type ListedFixture = StoredFixture & Listing;
type Origin = Omit<Insertable<Tables["sportsFixtures"]>, keyof Listing>;

export async function withPrices(db: Sql, fixtures: StoredFixture[]): Promise<ListedFixture[]> {
  const selections = await findSelections(db, "fixtureId", column(fixtures, "id"));
  return fixtures.map((fixture) => ({
    ...fixture,
    prices: selections.filter((each) => each.fixtureId === fixture.id && !each.isWithdrawn),
  }));
}

/** Gives nothing when the match is already listed. */
export async function insertListing(
  tx: Tx,
  { prices, ...facts }: Listing,
  origin: Origin,
): Promise<bigint | undefined> {
  const added = await tx
    .insertInto("sportsFixtures")
    .values({ ...facts, ...origin })
    .onConflict((conflict) => conflict.column("matchKey").doNothing())
    .returning("id")
    .executeTakeFirst();
  if (added) await offerPrices(tx, added.id, prices);
  return added?.id;
}

/** The fixture must be locked. A market that is left out is withdrawn, and its bets stand. */
export async function updateListing(
  tx: Tx,
  id: bigint,
  { prices, ...facts }: Listing,
  more: Partial<Origin> = {},
): Promise<void> {
  await tx
    .updateTable("sportsFixtures")
    .set({ ...facts, ...more })
    .where("id", "=", id)
    .execute();
  const offered = await offerPrices(tx, id, prices);
  await tx
    .updateTable("sportsSelections")
    .set({ isWithdrawn: true })
    .where("fixtureId", "=", id)
    .where((where) => where.not(isAmong("id", offered)))
    .execute();
}

async function offerPrices(tx: Tx, fixtureId: bigint, prices: Price[]): Promise<bigint[]> {
  const offered = await tx
    .insertInto("sportsSelections")
    .values(prices.map((price) => ({ ...price, fixtureId })))
    .onConflict((conflict) =>
      conflict
        .columns(["fixtureId", "kind", "line", "side"])
        .doUpdateSet(({ ref }) => ({ odds: ref("excluded.odds"), isWithdrawn: false })),
    )
    .returning("id")
    .execute();
  return column(offered, "id");
}

/** A listing in words, for the audit log and an import's preview. */
export function describe(listing: Listing, timeZone: string): Record<string, string> {
  const markets = byMarket(listing.prices).map((market) => [
    marketName(market[0]),
    market.map(({ odds }) => showHundredths(odds)).join(" / "),
  ]);
  return {
    Sport: listing.sport,
    League: listing.league,
    Home: listing.home,
    Away: listing.away,
    Starts: showMoment(listing.startsAt, timeZone),
    ...Object.fromEntries(markets),
  };
}

export function differences(before: Listing, after: Listing, timeZone: string): string[] {
  const [old, fresh] = [describe(before, timeZone), describe(after, timeZone)];
  return Object.keys({ ...old, ...fresh })
    .filter((name) => old[name] !== fresh[name])
    .map((name) => `${name}: ${old[name] ?? "none"} → ${fresh[name] ?? "withdrawn"}`);
}
