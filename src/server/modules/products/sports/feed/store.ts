import type { Generated, Selectable, Updateable } from "kysely";
import type { Sql, Tables } from "#platform/database/sql";
import type { FeedLeague } from "./odds-feed.ts";

declare module "#platform/database/sql" {
  interface Tables {
    sportsFeeds: {
      name: string;
      creditsLeft: number | null;
      creditsUsed: number | null;
      problem: string | null;
      checkedAt: Date;
    };
    sportsLeagues: {
      key: string;
      title: string;
      isInSeason: Generated<boolean>;
      isWanted: Generated<boolean>;
      pricesAskedAt: Date | null;
      pricesReadAt: Date | null;
      scoresAskedAt: Date | null;
      pricesProblem: string | null;
      scoresProblem: string | null;
      bookmakers: Generated<string[]>;
      listed: Generated<number>;
      leftOut: Generated<number>;
    };
  }
}

export type FeedState = Tables["sportsFeeds"];
export type League = Selectable<Tables["sportsLeagues"]>;

const MOST_KNOWN_LEAGUES = 500;

export async function readFeedState(db: Sql, name: string, now: Date): Promise<FeedState> {
  const feeds = db.selectFrom("sportsFeeds").selectAll();
  const unread = { name, creditsLeft: null, creditsUsed: null, problem: null, checkedAt: now };
  return (await feeds.where("name", "=", name).executeTakeFirst()) ?? unread;
}

export async function saveFeedState(db: Sql, state: FeedState): Promise<void> {
  await db
    .insertInto("sportsFeeds")
    .values(state)
    .onConflict((conflict) => conflict.column("name").doUpdateSet(state))
    .execute();
}

export function readLeagues(db: Sql): Promise<League[]> {
  return db.selectFrom("sportsLeagues").selectAll().orderBy("key").execute();
}

export async function saveLeagues(db: Sql, leagues: FeedLeague[]): Promise<void> {
  const distinct = [...new Map(leagues.map((league) => [league.key, league])).values()];
  if (distinct.length === 0) return;
  await db
    .insertInto("sportsLeagues")
    .values(distinct.slice(0, MOST_KNOWN_LEAGUES))
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet(({ ref }) => ({
        title: ref("excluded.title"),
        isInSeason: ref("excluded.isInSeason"),
      })),
    )
    .execute();
}

/** For leagues that are chosen before the feed has named them. */
export async function addLeagues(db: Sql, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await db
    .insertInto("sportsLeagues")
    .values(keys.map((key) => ({ key, title: key })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function noteLeague(
  db: Sql,
  key: string,
  columns: Updateable<Tables["sportsLeagues"]>,
): Promise<void> {
  await db.updateTable("sportsLeagues").set(columns).where("key", "=", key).execute();
}

/** Each league is next read without waiting for its turn. */
export async function wantReading(db: Sql): Promise<void> {
  await db.updateTable("sportsLeagues").set({ isWanted: true }).execute();
}
