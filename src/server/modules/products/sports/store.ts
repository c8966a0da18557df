import { type Generated, type Selectable, sql } from "kysely";
import type { Question } from "#contract/admin/sports";
import type { Money } from "#maths/money";
import type { Backed, Sport } from "#maths/sports/markets";
import type { MatchResult, Score, Verdict } from "#maths/sports/settle";
import { shownProposal } from "#modules/base/approvals";
import type { Grounds } from "#modules/betting/wagers";
import type { Paging } from "#platform/database/pages";
import type { OptionalJson, RowOf, Sql, Tables, Tx } from "#platform/database/sql";
import { enteringScore } from "./second-person.ts";

declare module "#platform/database/sql" {
  interface Tables {
    sportsFixtures: {
      id: Generated<bigint>;
      matchKey: string;
      sport: Sport;
      league: string;
      home: string;
      away: string;
      startsAt: Date;
      feed: string | null;
      feedReference: string | null;
      feedLeague: string | null;
      feedStartsAt: Date | null;
      feedScore: OptionalJson<Score>;
      pricedAt: Date | null;
      scoredAt: Date | null;
      pricesExpireAt: Date | null;
      isDropped: Generated<boolean>;
      question: OptionalJson<Question>;
      isPricedByFeed: Generated<boolean>;
      isSuspended: Generated<boolean>;
      liabilityCap: Money | null;
      state: Generated<"open" | "settling" | "settled">;
      result: OptionalJson<MatchResult>;
      correction: OptionalJson<Grounds>;
      doneThrough: Generated<bigint>;
      version: Generated<number>;
    };
    sportsSelections: Price & {
      id: Generated<bigint>;
      fixtureId: bigint;
      isSuspended: Generated<boolean>;
      isWithdrawn: Generated<boolean>;
    };
    sportsBets: {
      id: bigint;
      roundId: bigint;
      memberId: bigint;
      largestPayout: Money;
      cashOut: Money | null;
    };
    sportsLegs: {
      betId: bigint;
      fixtureId: bigint;
      selectionId: bigint;
      odds: number;
      verdict: Verdict | null;
      verdictAtCashOut: Verdict | null;
    };
    sportsExposure: {
      selectionId: bigint;
      bets: number;
      stakes: bigint;
      openStakes: bigint;
      openPayouts: bigint;
    };
  }
}

export interface Price extends Backed {
  /** In hundredths. */
  odds: number;
}

export type StoredFixture = RowOf<typeof fixturesIn>;
export type StoredSelection = Selectable<Tables["sportsSelections"]>;
export type Exposure = Tables["sportsExposure"];

/** What staff, a file or a feed say about a match. */
export type Listing = Pick<StoredFixture, "sport" | "league" | "home" | "away" | "startsAt"> & {
  prices: Price[];
};

export function isAmong(name: string, values: readonly (bigint | string)[]) {
  return sql<boolean>`${sql.ref(name)} = any(${values})`;
}

export function fixturesIn(db: Sql) {
  return db
    .selectFrom("sportsFixtures")
    .selectAll()
    .select(shownProposal(enteringScore, "sportsFixtures.id").as("proposal"));
}

export type FixtureQuery = ReturnType<typeof fixturesIn>;

export function lockFixture(tx: Tx, id: bigint): Promise<StoredFixture | undefined> {
  return fixturesIn(tx).where("id", "=", id).forNoKeyUpdate().executeTakeFirst();
}

/** Only open ones, so that a late bet never waits behind a settlement. None ever opens again. */
export async function lockOpenFixtures(tx: Tx, ids: bigint[]): Promise<void> {
  await tx
    .selectFrom("sportsFixtures")
    .select("id")
    .where(isAmong("id", ids))
    .where("state", "=", "open")
    .orderBy("id")
    .forNoKeyUpdate()
    .execute();
}

export async function hasBets(db: Sql, fixtureId: bigint): Promise<boolean> {
  const legs = db.selectFrom("sportsLegs").select("betId").where("fixtureId", "=", fixtureId);
  return (await legs.limit(1).executeTakeFirst()) !== undefined;
}

/** One more than a page, in order of starting time. */
export function pageInTime(
  fixtures: FixtureQuery,
  order: "asc" | "desc",
  { cursor, limit }: Paging,
): Promise<StoredFixture[]> {
  const isBeyond = sql<boolean>`(starts_at, id) ${sql.raw(order === "asc" ? ">" : "<")}
    (select starts_at, id from sports_fixtures where id = ${cursor})`;
  return (cursor ? fixtures.where(isBeyond) : fixtures)
    .orderBy("startsAt", order)
    .orderBy("id", order)
    .limit(limit + 1)
    .execute();
}

export function findSelections(
  db: Sql,
  key: "id" | "fixtureId",
  ids: bigint[],
): Promise<StoredSelection[]> {
  return db.selectFrom("sportsSelections").selectAll().where(isAmong(key, ids)).execute();
}

export function byId<Row extends { id: bigint }>(rows: Row[]): (id: bigint) => Row {
  const index = new Map(rows.map((row) => [row.id, row]));
  return (id) => {
    const row = index.get(id);
    if (!row) throw new Error(`The row ${id} was not loaded`);
    return row;
  };
}
