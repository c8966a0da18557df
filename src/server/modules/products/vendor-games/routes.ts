import * as staff from "#contract/admin/rounds";
import * as contract from "#contract/vendors";
import { recordChange } from "#modules/base/audit";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { aggregatorsOf } from "./aggregator.ts";
import { readLastRefusal } from "./last-refusal.ts";
import { refuse } from "./refusals.ts";
import { findVendorRecord } from "./round-record.ts";
import { listAggregators, syncCatalogue } from "./sync-catalogue.ts";

export function routeVendors(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(contract.readVendorRound, ({ caller, query }) =>
    findVendorRecord(platform, BigInt(query.roundId), caller.id),
  );

  router.route(contract.readVendorRefusal, ({ caller }) => readLastRefusal(platform, caller.id));
  router.route(staff.listAggregators, async () => ({ list: await listAggregators(platform) }));

  router.route(staff.syncAggregator, async ({ caller, params: { name } }) => {
    const aggregator = aggregatorsOf(platform).get(name);
    if (!aggregator) return refuse("aggregator_not_found");
    await recordChange(db, caller, { action: "aggregator.sync", subject: `aggregator:${name}` });
    return syncCatalogue(platform, aggregator);
  });
}
