import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { routeSportsDesk } from "./admin-routes.ts";
import { followFeed, type SportsFeed } from "./follow-feed.ts";
import { addLineUp } from "./line-up.ts";
import { routeSports } from "./routes.ts";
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
  routeSports(router, platform);
  routeSportsDesk(router, platform);
}
