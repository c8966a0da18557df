import { sql } from "kysely";
import type * as contract from "#contract/admin/sports";
import type { ReplyOf } from "#contract/endpoint";
import { atLeastZero, sumOf, toDecimal } from "#maths/money";
import { toPage } from "#platform/database/pages";
import { column, type Sql } from "#platform/database/sql";
import { containing } from "#platform/database/text-search";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { capOf, type Exposed, liabilityOf, readExposure } from "./liability.ts";
import { betsIn, presenterFor } from "./read-bets.ts";
import { presentMatch, presentSelection, upcoming } from "./read-fixtures.ts";
import { refuse } from "./refusals.ts";
import { byMarket, checkOnSale, feedHoldOf, isBeforeStart } from "./rules.ts";
import { hasScoreToConfirm } from "./second-person.ts";
import { type FixtureQuery, fixturesIn, pageInTime, type StoredFixture } from "./store.ts";

const LATEST_BETS = 20;

type Row = contract.FixtureRow;
type Detail = ReplyOf<typeof contract.readFixture>;

function inView(db: Sql, show: contract.DeskFilter["show"], now: Date): FixtureQuery {
  const all = fixturesIn(db);
  return {
    upcoming: upcoming(all, now),
    started: all.where("state", "=", "open").where("startsAt", "<=", now),
    confirm: all.where(hasScoreToConfirm),
    questions: all.where("question", "is not", null),
    finished: all.where("state", "!=", "open"),
  }[show];
}

export async function listFixtureRows(
  platform: Platform,
  { show, sport, search, ...page }: contract.DeskFilter,
): Promise<ReplyOf<typeof contract.listFixtureRows>> {
  let query = inView(platform.db, show, platform.clock.now());
  if (sport) query = query.where("sport", "=", sport);
  if (search) {
    const names = sql`fold_text(home || ' v ' || away || ' ' || league)`;
    query = query.where(names, "like", containing(search));
  }
  const rows = await pageInTime(query, show === "finished" ? "desc" : "asc", page);
  return toPage(rows, page.limit, await rowPresenterFor(platform, rows));
}

export async function readFixture(platform: Platform, id: bigint): Promise<Detail | Refusal> {
  const fixture = await fixturesIn(platform.db).where("id", "=", id).executeTakeFirst();
  if (!fixture) return refuse("fixture_not_found");
  const present = await rowPresenterFor(platform, [fixture]);
  return { ...present(fixture), latestBets: await listLatestBets(platform.db, id) };
}

async function listLatestBets(db: Sql, fixtureId: bigint): Promise<Detail["latestBets"]> {
  const rows = await betsIn(db)
    .innerJoin("sportsLegs", "betId", "bets.id")
    .innerJoin("members", "members.id", "bets.memberId")
    .select(["publicId", "username"])
    .where("fixtureId", "=", fixtureId)
    .where("rounds.book", "=", "real")
    .orderBy("betId", "desc")
    .limit(LATEST_BETS)
    .execute();
  const present = await presenterFor(db, rows);
  return rows.map((row) => ({
    ...present(row),
    player: { id: row.publicId, username: row.username },
  }));
}

async function rowPresenterFor(
  platform: Platform,
  fixtures: StoredFixture[],
): Promise<(fixture: StoredFixture) => Row> {
  const exposed = await readExposure(platform.db, column(fixtures, "id"));
  return (fixture) => {
    const own = exposed.filter(({ fixtureId }) => fixtureId === fixture.id);
    return presentRow(platform, fixture, own);
  };
}

function presentRow(platform: Platform, fixture: StoredFixture, selections: Exposed[]): Row {
  const now = platform.clock.now();
  const { state, feed, isPricedByFeed, isSuspended, proposal, question, version } = fixture;
  const openState = now < fixture.startsAt ? "upcoming" : "started";
  const markets = byMarket(selections).filter((market) =>
    market.some(({ isWithdrawn, bets }) => !isWithdrawn || bets > 0),
  );
  return {
    ...presentMatch(fixture),
    feed,
    isPricedByFeed,
    isSuspended,
    proposal,
    question,
    version,
    feedHold: isBeforeStart(fixture, now) ? feedHoldOf(fixture, now) : null,
    ...totalsOf(selections, selections),
    state: state === "open" ? openState : state,
    liabilityCap: toDecimal(capOf(platform, fixture)),
    hasOwnCap: fixture.liabilityCap !== null,
    markets: markets.map((market) => ({
      ...market[0],
      isOpen: !checkOnSale(fixture, market[0], now),
      selections: market.map((each) => ({
        ...presentSelection(each),
        ...totalsOf([each], market),
        openPayouts: toDecimal(each.openPayouts),
      })),
    })),
  };
}

function totalsOf(
  selections: Exposed[],
  all: Exposed[],
): Pick<Row, "bets" | "stakes" | "liability"> {
  const liabilities = selections.map((each) => atLeastZero(liabilityOf(all, each)));
  const [largest = 0n] = liabilities.sort((first, second) => Number(second - first));
  return {
    bets: selections.reduce((total, { bets }) => total + bets, 0),
    stakes: toDecimal(sumOf(column(selections, "stakes"))),
    liability: toDecimal(largest),
  };
}
