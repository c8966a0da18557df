import type { FeedChoices } from "#contract/admin/odds-feed";
import type { MarketKind, Side, Sport } from "#maths/sports/markets";
import type { Score } from "#maths/sports/settle";

export interface Credits {
  left: number;
  used: number | null;
}

/** A `problem` is in our own words, since staff and the log see it. It never quotes the request. */
export type FeedReply<Value> = { credits?: Credits } & (
  | { value: Value }
  | { problem: string /** Other calls would fail alike. */; isGeneral: boolean }
);

export interface FeedLeague {
  key: string;
  title: string;
  isInSeason: boolean;
}

export interface FeedMatch {
  reference: string;
  sport: Sport;
  home: string;
  away: string;
  startsAt: Date;
}

/** One bookmaker's decimal odds on every side of one market. */
export interface Quote {
  bookmaker: string;
  kind: MarketKind;
  line: number;
  odds: Partial<Record<Side, number>>;
  seenAt: Date;
}

export type QuotedMatch = FeedMatch & { league: string | undefined; quotes: Quote[] };
/** The score is there only once it is final. */
export type ScoredMatch = FeedMatch & { score: Score | undefined; seenAt: Date | undefined };

/** A supplier of bookmakers' prices and of scores, who charges credits. Its calls never throw. */
export interface OddsFeed {
  name: string;
  /** Followed until staff choose their own. */
  firstLeagues: string[];
  scoresCost: number;
  pricesCost(league: string, choices: FeedChoices): number;
  creditsResetAt(now: Date): Date;
  /** Nothing for a league that the sportsbook cannot carry. */
  sportOf(league: string): Sport | undefined;
  /** Costs nothing. */
  listLeagues(): Promise<FeedReply<FeedLeague[]>>;
  readPrices(league: string, choices: FeedChoices): Promise<FeedReply<QuotedMatch[]>>;
  /** Of the last three days. */
  readScores(league: string): Promise<FeedReply<ScoredMatch[]>>;
}

export function matchKeyIn(feed: string, reference: string): string {
  return `feed ${feed} ${reference}`;
}
