export { cashOut } from "./cash-out.ts";
export { proposeResult } from "./decide-result.ts";
export { addFixture } from "./edit-fixture.ts";
export type {
  Credits,
  FeedMatch,
  FeedReply,
  OddsFeed,
  Quote,
  QuotedMatch,
  ScoredMatch,
} from "./feed/odds-feed.ts";
export { type FeedFixture, followFeed, type SportsFeed } from "./follow-feed.ts";
export { sportsSettings } from "./liability.ts";
export { sportsUrl } from "./line-up.ts";
export { listOwnBets } from "./list-own-bets.ts";
export { mountSports } from "./mount.ts";
export { placeSportsBet } from "./place-sports-bet.ts";
export { findBetOfRound } from "./read-bets.ts";
export { listFixtures, SANDBOX_FEED } from "./read-fixtures.ts";
export { hasScoreToConfirm } from "./second-person.ts";
export { settleFixtures } from "./settle-bets.ts";
export { readStakeFactor, setStakeFactor } from "./stake-factors.ts";
