import * as contract from "#contract/admin/rounds";
import { findVendorRecord } from "#modules/products/vendor-games";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { readRound } from "./read-round.ts";
import { searchRounds } from "./search-rounds.ts";

export function mountRoundDesk(router: Router, platform: Platform): void {
  router.route(contract.searchRounds, ({ query }) => searchRounds(platform, query));

  router.route(contract.readRound, ({ params }) => readRound(platform, BigInt(params.id)));

  router.route(contract.readVendorRecord, ({ params }) =>
    findVendorRecord(platform, BigInt(params.id)),
  );
}
