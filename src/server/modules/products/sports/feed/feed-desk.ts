import type { FeedChoices, FeedDesk } from "#contract/admin/odds-feed";
import { type Author, recordChange } from "#modules/base/audit";
import { saveSettings, settingsVersion } from "#modules/base/settings";
import { MINUTE } from "#platform/clock";
import { column } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "../refusals.ts";
import { choicesOf, feedSettings } from "./choices.ts";
import type { OddsFeed } from "./odds-feed.ts";
import { followedAmong, pricesPause } from "./pace.ts";
import { readFeedState, readLeagues, wantReading } from "./store.ts";

export async function readFeedDesk(platform: Platform, feed: OddsFeed): Promise<FeedDesk> {
  const now = platform.clock.now();
  const choices = choicesOf(platform, feed);
  const { creditsLeft, creditsUsed, problem } = await readFeedState(platform.db, feed.name, now);
  const leagues = await readLeagues(platform.db);
  const pause = pricesPause({ feed, choices, creditsLeft, now }, followedAmong(leagues, choices));
  return {
    creditsLeft,
    creditsUsed,
    problem,
    choices,
    version: settingsVersion(platform, feedSettings),
    resetsAt: feed.creditsResetAt(now).toISOString(),
    readEveryMinutes: pause === undefined ? null : Math.ceil(pause / MINUTE),
    seenBookmakers: [...new Set(column(leagues, "bookmakers").flat())].sort(),
    leagues: leagues.flatMap((league) => {
      const sport = feed.sportOf(league.key);
      const readAt = league.pricesReadAt?.toISOString() ?? null;
      const latest = league.pricesProblem ?? league.scoresProblem;
      return sport ? [{ ...league, sport, readAt, problem: latest }] : [];
    }),
  };
}

export async function saveFeedChoices(
  platform: Platform,
  feed: OddsFeed | undefined,
  author: Author,
  { version, ...after }: FeedChoices & { version: number },
): Promise<Refusal | null> {
  if (!feed) return refuse("feed_not_connected");
  const known = column(await readLeagues(platform.db), "key");
  const key = after.leagues.find((chosen) => !known.includes(chosen));
  if (key) return refuse("feed_league_unknown", { key });
  if (after.staleMinutes <= after.refreshMinutes) return refuse("feed_stale_too_soon");

  const change = { subject: "odds feed", before: choicesOf(platform, feed), after };
  const refusal = await saveSettings(platform, feedSettings, after, {
    version,
    async alongside(tx) {
      await wantReading(tx);
      await recordChange(tx, author, { action: "sports.choose-feed", ...change });
    },
  });
  return refusal ?? null;
}
