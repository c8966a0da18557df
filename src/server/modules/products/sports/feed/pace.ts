import type { FeedChoices } from "#contract/admin/odds-feed";
import { DAY, HOUR, MINUTE, SECOND } from "#platform/clock";
import type { OddsFeed } from "./odds-feed.ts";
import type { League } from "./store.ts";

/** Prices stop here, so that bets already taken still get their scores. */
const CREDITS_KEPT_FOR_SCORES = 20;
const SHARE_FOR_PRICES = 0.75;
/** The minute's job is never exactly on time. */
const SLACK = 15 * SECOND;

export interface Budget {
  feed: OddsFeed;
  choices: FeedChoices;
  /** Null until the feed has said. */
  creditsLeft: number | null;
  now: Date;
}

/** The pause at which a cost, paid again and again, makes the credits last until they are renewed. */
function pauseFor({ feed, choices, now }: Budget, cost: number, credits: number): number {
  const timeLeft = feed.creditsResetAt(now).getTime() - now.getTime();
  return Math.max(choices.refreshMinutes * MINUTE, (timeLeft * cost) / credits);
}

export function followedAmong(leagues: League[], { leagues: chosen }: FeedChoices): League[] {
  return leagues.filter(({ key, isInSeason }) => isInSeason && chosen.includes(key));
}

/** Nothing while the quota has no room for prices. */
export function pricesPause(budget: Budget, followed: League[]): number | undefined {
  const costs = followed.map(({ key }) => budget.feed.pricesCost(key, budget.choices));
  const spare = (budget.creditsLeft ?? Number.POSITIVE_INFINITY) - CREDITS_KEPT_FOR_SCORES;
  if (spare < Math.max(1, ...costs)) return undefined;
  const cost = costs.reduce((total, one) => total + one, 0);
  return pauseFor(budget, cost, spare * SHARE_FOR_PRICES);
}

/** A league with no result to wait for is read far less often, for corrections. */
export function scoresPause(budget: Budget, leagueCount: number, isAwaited: boolean): number {
  const credits = Math.max(1, budget.creditsLeft ?? Number.POSITIVE_INFINITY);
  const pause = pauseFor(budget, budget.feed.scoresCost * leagueCount, credits);
  return Math.min(DAY, isAwaited ? pause : Math.max(HOUR, 4 * pause));
}

interface Turn {
  askedAt: Date | null;
  isWanted: boolean;
  hasFailed: boolean;
}

/** Never twice in a minute, however many processes start. */
export function isDue({ askedAt, isWanted, hasFailed }: Turn, pause: number, now: Date): boolean {
  if (!askedAt) return true;
  const wait = isWanted ? MINUTE : Math.max(MINUTE, hasFailed ? pause / 4 : pause);
  return now.getTime() - askedAt.getTime() >= wait - SLACK;
}
