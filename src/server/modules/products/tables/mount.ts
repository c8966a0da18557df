import { tableGames } from "#maths/games/table-games";
import { scheduleForgetting } from "#modules/betting/wagers";
import { addListings, listingsOf } from "#modules/people/catalogue";
import { offerOwnNews } from "#modules/people/members";
import { SECOND } from "#platform/clock";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { routeTables } from "./routes.ts";
import { runDueRounds } from "./run-rounds.ts";
import { deleteUnplayedRounds } from "./store.ts";
import { LOOK_EVERY, readOwnTableNews, tellDueTables } from "./tell-watchers.ts";

const SWEEP_PAUSE = 2 * SECOND;

/** The house studios must be in the catalogue already. */
export async function mountTables(router: Router, platform: Platform): Promise<void> {
  await addListings(platform.db, [], listingsOf(tableGames));
  platform.background.repeat("run table rounds", SWEEP_PAUSE, () => runDueRounds(platform));
  platform.background.repeat("tell table watchers", LOOK_EVERY, () => tellDueTables(platform));
  offerOwnNews(platform, "table", {
    topic: "wallet",
    read: (gameId, watchers) => readOwnTableNews(platform, gameId, watchers),
  });
  scheduleForgetting(platform, "table-rounds", deleteUnplayedRounds);
  routeTables(router, platform);
}
