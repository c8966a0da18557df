import { keepAggregators } from "#modules/people/catalogue";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { type Aggregator, aggregatorsOf } from "./aggregator.ts";
import { routeVendors } from "./routes.ts";
import { syncCatalogue, syncDueCatalogues } from "./sync-catalogue.ts";

export async function mountVendors(
  router: Router,
  platform: Platform,
  connected: Aggregator[],
): Promise<void> {
  const { db, jobs } = platform;
  const aggregators = aggregatorsOf(platform);
  for (const aggregator of connected) {
    aggregators.set(aggregator.name, aggregator);
    await syncCatalogue(platform, aggregator);
  }
  await keepAggregators(db, [...aggregators.keys()]);
  jobs.schedule("sync-vendor-catalogues", "*/15 * * * *", () => syncDueCatalogues(platform));
  routeVendors(router, platform);
}
