import * as contract from "#contract/admin/catalog";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { changeGame } from "./edit-game.ts";
import { listCatalogVendors, saveVendor } from "./edit-vendor.ts";
import { exportGames, sampleGames } from "./game-sheet.ts";
import { applyImport, checkImport } from "./import-games.ts";
import { listCatalog } from "./search-catalog.ts";

export function mountCatalogEditing(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(contract.listCatalog, ({ query }) => listCatalog(db, query));

  router.route(contract.changeGame, ({ caller, params, body }) =>
    changeGame(platform, caller, BigInt(params.id), body),
  );

  router.raw(contract.exportCatalog, ({ query }) => exportGames(db, query));

  router.route(contract.checkImport, ({ body, query }) => checkImport(platform, body, query));
  router.raw(contract.sampleGames, () => sampleGames(db));

  router.route(contract.applyImport, ({ caller, body, query }) =>
    applyImport(platform, caller, body, query),
  );

  router.route(contract.listCatalogVendors, async () => ({ list: await listCatalogVendors(db) }));

  router.route(contract.saveVendor, ({ caller, body }) => saveVendor(platform, caller, body));
}
