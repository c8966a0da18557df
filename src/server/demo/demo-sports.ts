import type { Fixture } from "#contract/sports";
import {
  addFixture,
  cashOut,
  followFeed,
  listFixtures,
  listOwnBets,
  placeSportsBet,
  proposeResult,
  type SportsFeed,
} from "#modules/products/sports";
import { DAY, HOUR, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { sandboxFeedFor } from "../adapters/sandbox/sports-feed.ts";
import { demoMember } from "./demo-members.ts";
import { accepted, at, type DemoStep, demoAuthor } from "./demo-step.ts";

const LEAGUE = "Demo Exhibition";

/** Yesterday's bets, their results, and a score that awaits its second person. */
export const demoSports: DemoStep = {
  name: "sports fixtures and bets",
  async run(platform) {
    const now = platform.clock.now();
    const yesterday = at(platform, shifted(now, -29 * HOUR));
    await followFeed(yesterday, startedBy(platform, now));
    const played = await addExhibition(yesterday, shifted(now, -3 * HOUR), "Molave Town");
    const early = await comingFixtures(yesterday);
    for (const fixture of early.slice(0, 4)) await bet(yesterday, [fixture]);
    await bet(yesterday, early.slice(4, 6));
    await bet(
      yesterday,
      early.filter(({ id }) => id === played),
    );

    await followFeed(at(platform, shifted(now, -25 * HOUR)), startedBy(platform, now));
    if (!played) return;
    const entry = { id: played, result: { home: 2, away: 1 }, reason: "Demo match report" };
    accepted(await proposeResult(platform, demoAuthor(platform), entry));
  },
};

/** A bet that was cashed out, an open one, and a fixture that staff priced. */
export const demoSportsToday: DemoStep = {
  name: "today's sports bet",
  async run(platform) {
    await followFeed(platform, sandboxFeedFor(platform.config));
    await addExhibition(platform, shifted(platform.clock.now(), 2 * DAY), "Luntian City");
    const fixtures = await comingFixtures(platform);
    await bet(platform, fixtures.slice(-4, -3));
    await cashOutLatest(platform);
    await bet(platform, fixtures.slice(-3));
  },
};

/** At every start, so that the sportsbook does not wait for the feed's next minute. */
export function stockSportsbook(platform: Platform): Promise<void> {
  return followFeed(platform, sandboxFeedFor(platform.config));
}

/** Leaves out what is on sale now, whose odds must not go back a day under a player's slip. */
function startedBy({ config }: Platform, now: Date): SportsFeed {
  const sandboxFeed = sandboxFeedFor(config);
  return {
    ...sandboxFeed,
    listFixtures: async (then) =>
      (await sandboxFeed.listFixtures(then)).filter(({ startsAt }) => startsAt <= now),
  };
}

async function comingFixtures(platform: Platform): Promise<Fixture[]> {
  const { fixtures } = await listFixtures(platform, { limit: 100 });
  return fixtures.filter(({ isSandbox, league }) => isSandbox || league === LEAGUE);
}

/** Gives nothing if an interrupted run has already added it. */
async function addExhibition(
  platform: Platform,
  start: Date,
  away: string,
): Promise<string | undefined> {
  const added = await addFixture(platform, demoAuthor(platform), {
    sport: "football",
    league: LEAGUE,
    home: "Demo All-Stars",
    away,
    startsAt: new Date(Math.floor(start.getTime() / HOUR) * HOUR).toISOString(),
    markets: [
      { kind: "winner", line: "", odds: { home: "2.15", draw: "3.30", away: "3.25" } },
      { kind: "handicap", line: "-0.25", odds: { home: "1.90", away: "1.90" } },
      { kind: "total", line: "2.5", odds: { over: "1.95", under: "1.85" } },
    ],
  });
  return isRefusal(added) ? undefined : added.id;
}

async function bet(platform: Platform, fixtures: Fixture[]): Promise<void> {
  const { id: memberId } = await demoMember(platform, "demo");
  const legs = fixtures.flatMap(({ id, markets }) => {
    const selection = markets[Number(id) % markets.length]?.selections[0];
    return selection ? [{ selectionId: selection.id, odds: selection.odds }] : [];
  });
  if (legs.length === 0) return;
  const retryKey = `demo sports bet ${legs.map((leg) => leg.selectionId)}`;
  // A refusal only means that the demo player's own limits or balance came first.
  await placeSportsBet(platform, { memberId, sessionId: null }, { stake: "20", legs }, retryKey);
}

async function cashOutLatest(platform: Platform): Promise<void> {
  const { id: memberId } = await demoMember(platform, "demo");
  const [latest] = (await listOwnBets(platform, memberId, { limit: 1 })).list;
  if (!latest?.cashOutOffer) return;
  const order = { betId: latest.id, amount: latest.cashOutOffer };
  await cashOut(platform, memberId, order, "demo sports cash-out");
}
