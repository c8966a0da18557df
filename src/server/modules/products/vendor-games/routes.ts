import * as staff from "#contract/admin/rounds";
import * as contract from "#contract/vendors";
import { recordChange } from "#modules/base/audit";
import { keepAggregators } from "#modules/people/catalogue";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { type Aggregator, aggregatorsOf } from "./aggregator.ts";
import { refuse } from "./refusals.ts";
import { findVendorRecord } from "./round-record.ts";
import { listAggregators, syncCatalogue, syncDueCatalogues } from "./sync-catalogue.ts";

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

  router.route(contract.readVendorRound, ({ caller, query }) =>
    findVendorRecord(platform, BigInt(query.roundId), caller.id),
  );

  router.route(staff.listAggregators, async () => ({ list: await listAggregators(platform) }));

  router.route(staff.syncAggregator, async ({ caller, params: { name } }) => {
    const aggregator = aggregators.get(name);
    if (!aggregator) return refuse("aggregator_not_found");
    await recordChange(db, caller, { action: "aggregator.sync", subject: `aggregator:${name}` });
    return syncCatalogue(platform, aggregator);
  });
}
