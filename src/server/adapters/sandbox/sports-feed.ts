import { createHash } from "node:crypto";
import type { TypedMarket } from "#contract/admin/sports";
import { type Backed, type MarketKind, type Sport, sidesOf } from "#maths/sports/markets";
import { judge, type Score } from "#maths/sports/settle";
import { type FeedFixture, SANDBOX_FEED, type SportsFeed } from "#modules/products/sports";
import { MINUTE } from "#platform/clock";
import type { Config } from "#platform/config";
import { readOddsApiSettings } from "../odds-api/connect-odds-api.ts";
import { type League, leagues, plays } from "./sports-leagues.ts";

const TRIALS = 400;
const TARGET_RETURN = 0.95;
const REPRICE_EVERY = 10 * MINUTE;

/**
 * Fictional matches on a fixed timetable. Prices and results come from one model and from the
 * match's reference alone, so every process agrees, and anyone could work a result out beforehand.
 */
export const sandboxFeed: SportsFeed = {
  name: SANDBOX_FEED,
  listFixtures: async (now) => leagues.flatMap((league) => comingIn(league, now.getTime())),
  async readResult(reference, now) {
    const [code, number] = reference.split(" ");
    const league = leagues.find((candidate) => candidate.code === code);
    if (!league) return "void";
    const slot = Number(number);
    if (now.getTime() < startOf(league, slot) + league.lastsMinutes * MINUTE) return undefined;
    return plays[league.sport](randomFrom(`result ${reference}`), pairingOf(league, slot).edge);
  },
};

/** Beside a real feed it lists nothing, and only finishes the matches that it listed before. */
export function sandboxFeedFor(config: Config): SportsFeed {
  return readOddsApiSettings(config)
    ? { ...sandboxFeed, listFixtures: async () => [] }
    : sandboxFeed;
}

/** The Park–Miller generator. */
function randomFrom(seed: string): () => number {
  const modulus = 2 ** 31 - 1;
  let state = (createHash("sha256").update(seed).digest().readUInt32BE() % (modulus - 1)) + 1;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

function startOf({ everyMinutes }: League, slot: number): number {
  return slot * everyMinutes * MINUTE;
}

function pairingOf(
  { code, teams }: League,
  slot: number,
): { home: string; away: string; edge: number } {
  const count = teams.length;
  const home = slot % count;
  const gap = 1 + Math.floor(randomFrom(`pairing ${code} ${slot}`)() * (count - 1));
  const away = (home + gap) % count;
  return { home: teams[home] ?? "", away: teams[away] ?? "", edge: (away - home) / count };
}

function comingIn(league: League, now: number): FeedFixture[] {
  const { sport } = league;
  const next = Math.floor(now / (league.everyMinutes * MINUTE)) + 1;
  return Array.from({ length: league.listed }, (_, index) => {
    const slot = next + index;
    const reference = `${league.code} ${slot}`;
    const { home, away, edge } = pairingOf(league, slot);
    // New trials now and then move the odds a little, each match at its own minute.
    const random = randomFrom(`${reference} ${Math.floor((now + slot * MINUTE) / REPRICE_EVERY)}`);
    const scores = Array.from({ length: TRIALS }, () => plays[sport](random, edge));
    const markets = linesOf(sport, edge).map(([kind, line]) => price(sport, kind, line, scores));
    const startsAt = new Date(startOf(league, slot));
    return { reference, sport, league: league.name, home, away, startsAt, markets };
  });
}

function linesOf(sport: Sport, edge: number): [MarketKind, number][] {
  const points = Math.round(-8 * edge) + 0.5;
  const goals = Math.round(-4 * (0.27 + 0.9 * edge)) / 4;
  const lines = {
    basketball: { handicap: [points - 4, points, points + 4], total: [178.5, 184.5, 190.5] },
    football: { handicap: [goals - 0.25, goals, goals + 0.25], total: [2.25, 2.5, 2.75] },
    boxing: { handicap: [], total: [6.5, 8.5] },
    esports: { handicap: [edge > 0 ? -1.5 : 1.5], total: [2.5] },
  }[sport];
  return [
    ["winner", 0],
    ...lines.handicap.map((line): [MarketKind, number] => ["handicap", line]),
    ...lines.total.map((line): [MarketKind, number] => ["total", line]),
  ];
}

function price(sport: Sport, kind: MarketKind, line: number, scores: Score[]): TypedMarket {
  const odds = sidesOf(sport, kind).map((side) => [
    side,
    oddsFor(sport, { kind, line, side }, scores).toFixed(2),
  ]);
  return { kind, line: String(line), odds: Object.fromEntries(odds) };
}

/** The odds at which the trials would have returned the target. */
function oddsFor(sport: Sport, backed: Backed, scores: Score[]): number {
  const shares = { won: 0, half_won: 0, push: 0, half_lost: 0, lost: 0, void: 0 };
  for (const score of scores) shares[judge(sport, backed, score)] += 1 / scores.length;
  const returned = shares.push + (shares.half_won + shares.half_lost) / 2;
  return Math.max(1.01, (TARGET_RETURN - returned) / (shares.won + shares.half_won / 2));
}
