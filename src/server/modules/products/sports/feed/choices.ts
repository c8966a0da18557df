import { type FeedChoices, feedChoices } from "#contract/admin/odds-feed";
import { MARKET_KINDS } from "#maths/sports/markets";
import { defineSection, settingsOf } from "#modules/base/settings";
import type { Platform } from "#platform/platform";
import type { OddsFeed } from "./odds-feed.ts";

export const feedSettings = defineSection(
  "oddsFeed",
  feedChoices.extend({ leagues: feedChoices.shape.leagues.nullable() }),
  () => ({
    leagues: null,
    // Most leagues end in play-offs, which the feed does not mark.
    leaguesWithoutExtraTime: ["soccer_epl", "soccer_italy_serie_a", "soccer_spain_la_liga"],
    bookmakers: [],
    markets: [...MARKET_KINDS],
    marginPercent: 5,
    refreshMinutes: 1,
    staleMinutes: 30,
  }),
);

export function choicesOf(platform: Platform, feed: OddsFeed): FeedChoices {
  const stored = settingsOf(platform, feedSettings);
  return { ...stored, leagues: [...new Set(stored.leagues ?? feed.firstLeagues)] };
}
