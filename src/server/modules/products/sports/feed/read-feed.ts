import { sql } from "kysely";
import { DAY, shifted } from "#platform/clock";
import { column } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { settleFixtures } from "../settle-bets.ts";
import { askForMissingResults } from "./ask-staff.ts";
import { choicesOf } from "./choices.ts";
import type { FeedReply, OddsFeed } from "./odds-feed.ts";
import { type Budget, followedAmong, isDue, pricesPause, scoresPause } from "./pace.ts";
import {
  addLeagues,
  type FeedState,
  type League,
  noteLeague,
  readFeedState,
  readLeagues,
  saveFeedState,
  saveLeagues,
} from "./store.ts";
import { takePrices } from "./take-prices.ts";
import { takeScores } from "./take-scores.ts";

const SCORES_KEPT_FOR = 3 * DAY;
const MOST_BOOKMAKERS_NOTED = 100;
const OUT_OF_CREDITS = "The quota is nearly used up, so prices wait until it is renewed.";

interface Pass extends Omit<Budget, "creditsLeft"> {
  platform: Platform;
  state: FeedState;
  /** A failure that ends the pass. */
  halt?: string;
}

/** One pass over what is due. It runs in one process at a time, which is what keeps the quota. */
export async function readFeed(platform: Platform, feed: OddsFeed): Promise<void> {
  const { db } = platform;
  const now = platform.clock.now();
  const choices = choicesOf(platform, feed);
  const state = { ...(await readFeedState(db, feed.name, now)), checkedAt: now };
  const pass: Pass = { platform, feed, choices, now, state };

  const known = await call(pass, 0, () => feed.listLeagues());
  if ("value" in known) await saveLeagues(db, known.value);
  await addLeagues(db, choices.leagues);
  const leagues = await readLeagues(db);
  // Scores first: a match that has been played is then not taken for one that has moved.
  const scored = await readDueScores(pass, leagues);
  for (const league of followedAmong(leagues, choices)) await readDuePrices(pass, leagues, league);
  await saveFeedState(db, { ...state, problem: await findProblem(pass, scored) });
  await askForMissingResults(platform);
  await settleFixtures(platform);
}

function budgetOf(pass: Pass): Budget {
  return { ...pass, creditsLeft: pass.state.creditsLeft };
}

function isOver({ halt, platform }: Pass): boolean {
  return halt !== undefined || platform.background.stopping.aborted;
}

/** A call whose reply is lost may have been charged, so its cost is noted before it is made. */
async function call<Value>(
  pass: Pass,
  cost: number,
  send: () => Promise<FeedReply<Value>>,
): Promise<FeedReply<Value>> {
  const { platform, state } = pass;
  if (state.creditsLeft !== null) state.creditsLeft -= cost;
  await saveFeedState(platform.db, state);
  const reply = await send();
  if (reply.credits) {
    state.creditsLeft = reply.credits.left;
    state.creditsUsed = reply.credits.used ?? state.creditsUsed;
  }
  if ("problem" in reply) {
    platform.log.warn({ feed: state.name, problem: reply.problem }, "The odds feed was not read");
    if (reply.isGeneral) pass.halt = reply.problem;
  }
  return reply;
}

/** Gives the leagues whose scores matter now, followed or not. A bout needs more than a score. */
async function readDueScores(pass: Pass, leagues: League[]): Promise<string[]> {
  const { platform, feed, now, state } = pass;
  const recent = await platform.db
    .selectFrom("sportsFixtures")
    .select(sql<string>`feed_league`.as("key"))
    .select(sql<boolean>`bool_or(state = 'open' and feed_score is null)`.as("isAwaited"))
    .where("feedLeague", "is not", null)
    .where("sport", "!=", "boxing")
    .where("startsAt", ">", shifted(now, -SCORES_KEPT_FOR))
    .where("startsAt", "<=", now)
    .groupBy("feedLeague")
    .execute();
  for (const { key, isAwaited } of recent) {
    const league = leagues.find((each) => each.key === key);
    if (!league || isOver(pass) || (state.creditsLeft ?? feed.scoresCost) < feed.scoresCost)
      continue;
    const turn = { ...league, askedAt: league.scoresAskedAt, hasFailed: !!league.scoresProblem };
    const pause = scoresPause(budgetOf(pass), recent.length, isAwaited);
    if (isDue(turn, pause, now)) await readScores(pass, key);
  }
  return column(recent, "key");
}

async function readScores(pass: Pass, key: string): Promise<void> {
  const { platform, feed, choices, now } = pass;
  await noteLeague(platform.db, key, { scoresAskedAt: now, isWanted: false });
  const reply = await call(pass, feed.scoresCost, () => feed.readScores(key));
  await noteLeague(platform.db, key, { scoresProblem: "problem" in reply ? reply.problem : null });
  if ("problem" in reply) return;
  const mayIncludeExtraTime =
    feed.sportOf(key) === "football" && !choices.leaguesWithoutExtraTime.includes(key);
  await takeScores(platform, feed, reply.value, mayIncludeExtraTime);
}

async function readDuePrices(pass: Pass, leagues: League[], league: League): Promise<void> {
  const { platform, feed, choices, now } = pass;
  const { key } = league;
  const pause = pricesPause(budgetOf(pass), followedAmong(leagues, choices));
  const turn = { ...league, askedAt: league.pricesAskedAt, hasFailed: !!league.pricesProblem };
  if (isOver(pass) || pause === undefined || !isDue(turn, pause, now)) return;

  await noteLeague(platform.db, key, { pricesAskedAt: now, isWanted: false });
  const reply = await call(pass, feed.pricesCost(key, choices), () =>
    feed.readPrices(key, choices),
  );
  if ("problem" in reply) return noteLeague(platform.db, key, { pricesProblem: reply.problem });
  const counts = await takePrices({ ...pass, league }, reply.value);
  const quotes = reply.value.flatMap((match) => match.quotes);
  const bookmakers = [...new Set(column(quotes, "bookmaker"))].slice(0, MOST_BOOKMAKERS_NOTED);
  await noteLeague(platform.db, key, {
    ...counts,
    bookmakers,
    pricesReadAt: now,
    pricesProblem: null,
  });
}

async function findProblem(pass: Pass, scored: string[]): Promise<string | null> {
  const leagues = await readLeagues(pass.platform.db);
  const followed = followedAmong(leagues, pass.choices);
  const problems = [
    pass.halt,
    pricesPause(budgetOf(pass), followed) === undefined && OUT_OF_CREDITS,
    ...column(followed, "pricesProblem"),
    ...leagues.map(({ key, scoresProblem }) => scored.includes(key) && scoresProblem),
  ];
  return problems.find(Boolean) || null;
}
