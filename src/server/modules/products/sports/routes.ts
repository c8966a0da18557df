import * as contract from "#contract/sports";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mountSportsDesk } from "./admin-routes.ts";
import { followFeed, type SportsFeed } from "./follow-feed.ts";
import { addLineUp } from "./line-up.ts";
import { placeSportsBet } from "./place-sports-bet.ts";
import { listSportsBets } from "./read-bets.ts";
import { listFixtures, listResults, quoteSelections } from "./read-fixtures.ts";
import { settleFixtures } from "./settle-bets.ts";

export async function mountSports(
  router: Router,
  platform: Platform,
  feeds: SportsFeed[],
): Promise<void> {
  await addLineUp(platform.db);
  platform.jobs.schedule("run-sportsbook", "* * * * *", async () => {
    // First, so that a feed that is down cannot hold up a settlement that a crash broke off.
    await settleFixtures(platform);
    for (const feed of feeds) await followFeed(platform, feed);
  });
  mountSportsDesk(router, platform);

  router.route(contract.listFixtures, ({ query }) => listFixtures(platform, query));
  router.route(contract.listResults, ({ query }) => listResults(platform, query));
  router.route(contract.quoteSelections, ({ query }) => quoteSelections(platform, query.ids));
  router.route(contract.placeSportsBet, ({ caller, body, retryKey }) =>
    placeSportsBet(platform, caller, body, retryKey),
  );
  router.route(contract.listSportsBets, ({ caller, query }) =>
    listSportsBets(platform.db, caller.id, query),
  );
}
