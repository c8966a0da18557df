import { sql } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/sports";
import { showHundredths } from "#maths/hundredths";
import type { Sport } from "#maths/sports/markets";
import { toPage } from "#platform/database/pages";
import { column, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { offeredSports } from "./line-up.ts";
import { byMarket, checkOnSale } from "./rules.ts";
import {
  byId,
  type FixtureQuery,
  findSelections,
  fixturesIn,
  isAmong,
  pageInTime,
  type StoredFixture,
  type StoredSelection,
} from "./store.ts";

export const SANDBOX_FEED = "sandbox";
const MOST_LEAGUES = 200;

export function presentMatch(fixture: StoredFixture): contract.Match {
  const { sport, league, home, away, result } = fixture;
  return {
    id: String(fixture.id),
    sport,
    league,
    home,
    away,
    startsAt: fixture.startsAt.toISOString(),
    isSandbox: fixture.feed === SANDBOX_FEED,
    result,
    isCorrected: fixture.correction !== null,
  };
}

export function presentSelection(selection: StoredSelection): contract.Selection {
  const { id, kind, line, side, odds } = selection;
  return { id: String(id), kind, line, side, odds: showHundredths(odds) };
}

function filtered(db: Sql, sports: Sport[], filter: Partial<contract.FixtureFilter>): FixtureQuery {
  const wanted = sports.filter((sport) => sport === (filter.sport ?? sport));
  const fixtures = fixturesIn(db).where(isAmong("sport", wanted));
  return filter.league ? fixtures.where("league", "=", filter.league) : fixtures;
}

export function upcoming(fixtures: FixtureQuery, now: Date): FixtureQuery {
  return fixtures.where("state", "=", "open").where("startsAt", ">", now);
}

export async function listFixtures(
  platform: Platform,
  filter: contract.FixtureFilter,
): Promise<ReplyOf<typeof contract.listFixtures>> {
  const { db } = platform;
  const now = platform.clock.now();
  const sports = await offeredSports(platform);
  const rows = await pageInTime(upcoming(filtered(db, sports, filter), now), "asc", filter);
  const selections = await findSelections(db, "fixtureId", column(rows, "id"));
  const { list, nextCursor } = toPage(rows, filter.limit, (fixture) => ({
    ...presentMatch(fixture),
    markets: presentMarkets(fixture, selections, now),
  }));
  const leagues = await upcoming(filtered(db, sports, {}), now)
    .clearSelect()
    .select(["sport", "league", sql<number>`count(*)::integer`.as("fixtures")])
    .groupBy(["sport", "league"])
    .orderBy("fixtures", "desc")
    .orderBy("league")
    .limit(MOST_LEAGUES)
    .execute();
  return { now: now.toISOString(), fixtures: list, nextCursor, leagues };
}

function presentMarkets(
  fixture: StoredFixture,
  selections: StoredSelection[],
  now: Date,
): contract.Market[] {
  const own = selections.filter((each) => each.fixtureId === fixture.id && !each.isWithdrawn);
  return byMarket(own).map((market) => ({
    kind: market[0].kind,
    line: market[0].line,
    isOpen: !checkOnSale(fixture, market[0], now),
    selections: market.map(presentSelection),
  }));
}

export async function listResults(
  platform: Platform,
  filter: contract.FixtureFilter,
): Promise<ReplyOf<typeof contract.listResults>> {
  const fixtures = filtered(platform.db, await offeredSports(platform), filter);
  const started = fixtures.where("startsAt", "<=", platform.clock.now());
  return toPage(await pageInTime(started, "desc", filter), filter.limit, presentMatch);
}

export async function quoteSelections(
  { db, clock }: Platform,
  ids: string[],
): Promise<ReplyOf<typeof contract.quoteSelections>> {
  const selections = await findSelections(db, "id", ids.map(BigInt));
  const fixtures = fixturesIn(db).where(isAmong("id", column(selections, "fixtureId")));
  const fixtureOf = byId(await fixtures.execute());
  return selections.map((selection) => ({
    ...presentSelection(selection),
    isOpen: !checkOnSale(fixtureOf(selection.fixtureId), selection, clock.now()),
  }));
}
