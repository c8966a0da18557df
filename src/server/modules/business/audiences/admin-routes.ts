import * as inbox from "#contract/admin/inbox";
import * as filters from "#contract/admin/player-filters";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { addBroadcast, cancelBroadcast, listBroadcasts } from "./broadcasts.ts";
import { countPlayers, exportPlayers } from "./export-players.ts";
import { countRecipients } from "./recipients.ts";
import { listFilters, removeFilter, saveFilter } from "./saved-filters.ts";

export function routeAudiences(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(filters.listSavedFilters, () => listFilters(platform));
  router.route(filters.saveFilter, ({ caller, body }) => saveFilter(platform, caller, body));
  router.route(filters.removeFilter, ({ caller, params }) =>
    removeFilter(db, caller, BigInt(params.id)),
  );
  router.route(filters.countFiltered, ({ query }) => countPlayers(platform, query));
  router.raw(filters.exportFiltered, ({ caller, query }) => exportPlayers(platform, caller, query));

  router.route(inbox.listBroadcasts, ({ query }) => listBroadcasts(db, query));
  router.route(inbox.countRecipients, ({ body }) => countRecipients(platform, body));
  router.route(inbox.addBroadcast, ({ caller, body }) => addBroadcast(platform, caller, body));
  router.route(inbox.cancelBroadcast, ({ caller, params }) =>
    cancelBroadcast(db, caller, BigInt(params.id)),
  );
}
