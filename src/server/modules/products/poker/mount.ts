import { addListings } from "#modules/people/catalogue";
import { offerOwnNews } from "#modules/people/members";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { pokerListings } from "./lobby.ts";
import { routePoker } from "./routes.ts";
import { runTablesIfDue } from "./run-table.ts";
import { viewForWatchers } from "./view-table.ts";

const ALARM_TICK = 100;

/** The house studios must be in the catalogue already. */
export async function mountPoker(router: Router, platform: Platform): Promise<void> {
  await addListings(platform.db, [], pokerListings);
  platform.background.repeat("run poker tables", ALARM_TICK, () => runTablesIfDue(platform));
  offerOwnNews(platform, "cards", {
    topic: "poker",
    read: (tableId, watchers) => viewForWatchers(platform, tableId, watchers),
  });
  routePoker(router, platform);
}
