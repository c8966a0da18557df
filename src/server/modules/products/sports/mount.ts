import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { routeSportsDesk } from "./admin-routes.ts";
import type { OddsFeed } from "./feed/odds-feed.ts";
import { readFeed } from "./feed/read-feed.ts";
import { wantReading } from "./feed/store.ts";
import { followFeed, type SportsFeed } from "./follow-feed.ts";
import { addLineUp } from "./line-up.ts";
import { routeSports } from "./routes.ts";
import { settleFixtures } from "./settle-bets.ts";

const FEED_JOB = "read-odds-feed";

export async function mountSports(
  router: Router,
  platform: Platform,
  { sandbox, oddsFeed }: { sandbox?: SportsFeed; oddsFeed?: OddsFeed },
): Promise<void> {
  const { db, jobs, background } = platform;
  await addLineUp(db);
  jobs.schedule("run-sportsbook", "* * * * *", async () => {
    await settleFixtures(platform);
    if (sandbox) await followFeed(platform, sandbox);
  });
  routeSports(router, platform);
  routeSportsDesk(router, platform, oddsFeed);
  if (!oddsFeed) return;

  // A job of its own, so that a slow feed holds up no settlement.
  jobs.schedule(FEED_JOB, "* * * * *", () => readFeed(platform, oddsFeed));
  background.run(FEED_JOB, async () => {
    await wantReading(db);
    await jobs.runIfIdle(FEED_JOB);
  });
}
