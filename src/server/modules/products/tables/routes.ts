import { proveSharedRound } from "#contract/proofs";
import * as contract from "#contract/tables";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { placeChips } from "./place-chips.ts";
import { listBetIds, proveTableRound, readRound } from "./read-round.ts";
import { lookAtTable } from "./read-table.ts";

export function routeTables(router: Router, platform: Platform): void {
  router.route(contract.readTable, ({ caller, query }) =>
    lookAtTable(platform, caller.id, query.gameId),
  );
  router.route(contract.placeChips, ({ caller, body, retryKey }) =>
    placeChips(platform, caller, body, retryKey),
  );
  router.route(contract.readSharedRound, ({ params }) => readRound(platform, params));
  router.route(proveSharedRound, ({ params }) => proveTableRound(platform, params));
  router.route(contract.listBetIds, ({ params, query }) =>
    listBetIds(platform, params, query.cursor),
  );
}
