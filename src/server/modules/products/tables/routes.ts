import * as contract from "#contract/tables";
import { addListings } from "#modules/people/catalogue";
import { SECOND } from "#platform/clock";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { tableListings } from "./listings.ts";
import { placeChips } from "./place-chips.ts";
import { listBetIds, readRound } from "./read-round.ts";
import { lookAtTable } from "./read-table.ts";
import { runDueRounds } from "./run-rounds.ts";

const SWEEP_PAUSE = 2 * SECOND;

/** The house studios must be in the catalogue already. */
export async function mountTables(router: Router, platform: Platform): Promise<void> {
  await addListings(platform.db, [], tableListings);
  platform.background.repeat("run table rounds", SWEEP_PAUSE, () => runDueRounds(platform));

  router.route(contract.readTable, ({ caller, query }) =>
    lookAtTable(platform, caller.id, query.gameId),
  );
  router.route(contract.placeChips, ({ caller, body, retryKey }) =>
    placeChips(platform, caller, body, retryKey),
  );
  router.route(contract.readSharedRound, ({ params }) => readRound(platform, params));
  router.route(contract.listBetIds, ({ params, query }) =>
    listBetIds(platform, params, query.cursor),
  );
}
