import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { AggregatorState } from "#contract/admin/rounds";
import { CENTAVO, pesos } from "#maths/money";
import { type SyncedListing, syncListings } from "#modules/people/catalogue";
import { DAY, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { type Aggregator, aggregatorsOf, type VendorGame } from "./aggregator.ts";
import { refuse } from "./refusals.ts";

const MOST_GAMES = 30_000;
/** A game keeps its own stake limits. Ours start wide, and staff may narrow them. */
const MAX_STAKE = pesos("100000");

/** A code that would not fit in a path is replaced by its hash. */
export function gameIdOf(aggregator: string, code: string): string {
  if (/^[\w-]{1,80}$/.test(code)) return `${aggregator}-${code}`;
  return `${aggregator}-${createHash("sha256").update(code).digest("hex").slice(0, 24)}`;
}

/** A failure leaves the catalogue as it was, and is kept for staff to read. */
export async function syncCatalogue(
  platform: Platform,
  aggregator: Aggregator,
): Promise<Refusal | null> {
  try {
    await saveGames(platform, aggregator.name, await aggregator.listGames());
    await noteSync(platform, aggregator.name, { syncedAt: platform.clock.now(), problem: null });
    return null;
  } catch (error) {
    platform.log.warn({ err: error, aggregator: aggregator.name }, "A catalogue was not synced");
    const problem = (error instanceof Error ? error.message : String(error)).slice(0, 300);
    await noteSync(platform, aggregator.name, { problem });
    return refuse("catalogue_sync_failed", { problem });
  }
}

/** Those that are a day old, or whose last attempt failed. */
export async function syncDueCatalogues(platform: Platform): Promise<void> {
  const yesterday = shifted(platform.clock.now(), -DAY).toISOString();
  for (const { name, syncedAt, problem } of await listAggregators(platform)) {
    const aggregator = aggregatorsOf(platform).get(name);
    const isDue = problem !== null || syncedAt === null || syncedAt <= yesterday;
    if (aggregator && isDue) await syncCatalogue(platform, aggregator);
  }
}

export async function listAggregators(platform: Platform): Promise<AggregatorState[]> {
  const gameCount = sql<number>`(select count(*)::integer from games
    where games.aggregator = vendor_syncs.aggregator and launchable)`;
  const syncs = await platform.db
    .selectFrom("vendorSyncs")
    .selectAll()
    .select(gameCount.as("games"))
    .execute();
  return [...aggregatorsOf(platform).values()].map(({ name, title }) => {
    const sync = syncs.find((row) => row.aggregator === name);
    const syncedAt = sync?.syncedAt?.toISOString() ?? null;
    return { name, title, games: sync?.games ?? 0, syncedAt, problem: sync?.problem ?? null };
  });
}

function saveGames(platform: Platform, aggregator: string, games: VendorGame[]): Promise<void> {
  if (games.length > MOST_GAMES) throw new Error(`It lists more than ${MOST_GAMES} games`);
  const studios = new Map(games.map(({ studio }) => [studio.code, studio.name]));
  const vendors = [...studios].map(([code, displayName]) => ({
    code,
    displayName,
    accountType: code,
  }));
  const listings = new Map(games.map((game) => [game.code, toListing(aggregator, game)]));
  return syncListings(platform, aggregator, vendors, [...listings.values()]);
}

function toListing(aggregator: string, game: VendorGame): SyncedListing {
  const { code, studio, hasDemoMode, ...described } = game;
  return {
    ...described,
    gameId: gameIdOf(aggregator, code),
    gameCode: code,
    vendorCode: studio.code,
    supportPlay: hasDemoMode,
    minStake: CENTAVO,
    maxStake: MAX_STAKE,
    hot: false,
  };
}

async function noteSync(
  { db }: Platform,
  aggregator: string,
  result: { syncedAt?: Date; problem: string | null },
): Promise<void> {
  await db
    .insertInto("vendorSyncs")
    .values({ aggregator, ...result })
    .onConflict((conflict) => conflict.column("aggregator").doUpdateSet(result))
    .execute();
}
