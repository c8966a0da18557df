import { sql } from "kysely";
import type { Winner } from "#contract/winners";
import { type Money, toDecimal } from "#maths/money";
import { maskName } from "#modules/people/members";
import { dayOf } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import type { Sql, Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

declare module "#platform/database/sql" {
  interface Tables {
    bestWins: {
      day: string;
      memberId: bigint;
      gameId: string;
      stake: Money;
      payout: Money;
      wonAt: Date;
    };
    winnerBoardOptOuts: { memberId: bigint };
  }
}

const DAYS_SHOWN = 7;
const WINNERS_SHOWN = 20;

/** Keeps each member's largest win of a day. Trial play, poker cash-outs and returns at or below the stake are no wins. */
export async function rollUpBestWins(tx: Tx, roundIds: string[], timeZone: string): Promise<void> {
  await sql`
    insert into best_wins (day, member_id, game_id, stake, payout, won_at)
    select distinct on (1, 2)
      (settled_at at time zone ${timeZone})::date, member_id, game_id, stake, payout, settled_at
    from rounds
    where id = any(${roundIds}::bigint[]) and book = 'real' and payout > stake
      and reversed_at is null and wagered is null
    order by 1, 2, payout desc
    on conflict (day, member_id) do update
      set (game_id, stake, payout, won_at) =
        (excluded.game_id, excluded.stake, excluded.payout, excluded.won_at)
      where excluded.payout > best_wins.payout`.execute(tx);
}

export async function dropReversedWins(tx: Tx, roundIds: string[]): Promise<void> {
  await sql`
    delete from best_wins using rounds
    where rounds.id = any(${roundIds}::bigint[])
      and (best_wins.member_id, best_wins.game_id, best_wins.payout, won_at)
        = (rounds.member_id, rounds.game_id, rounds.payout, settled_at)`.execute(tx);
}

function lastDayNotShown({ clock, config }: Platform): string {
  return dayOf(shifted(clock.now(), -DAYS_SHOWN * DAY), config.timeZone);
}

export async function deleteOldWins(platform: Platform): Promise<void> {
  const wins = platform.patientDb.deleteFrom("bestWins");
  await wins.where("day", "<=", lastDayNotShown(platform)).execute();
}

export async function listWinners(platform: Platform): Promise<Winner[]> {
  const { db } = platform;
  const rows = await db
    .selectFrom("bestWins")
    .innerJoin("members", "members.id", "bestWins.memberId")
    .innerJoin("games", "games.gameId", "bestWins.gameId")
    .select(["username", "isDemo", "games.name", "iconUrl", "stake", "payout", "wonAt"])
    .where("day", ">", lastDayNotShown(platform))
    .where("members.status", "=", "active")
    .where("memberId", "not in", db.selectFrom("winnerBoardOptOuts").select("memberId"))
    .orderBy("payout", "desc")
    .limit(WINNERS_SHOWN)
    .execute();
  return rows.map(({ username, name, iconUrl, isDemo, stake, payout, wonAt }) => ({
    maskedName: maskName(username),
    gameName: name,
    iconUrl,
    stake: toDecimal(stake),
    payout: toDecimal(payout),
    wonAt: wonAt.toISOString(),
    isDemo,
  }));
}

export async function hasOptedOut(db: Sql, memberId: bigint): Promise<boolean> {
  const optOut = db.selectFrom("winnerBoardOptOuts").selectAll().where("memberId", "=", memberId);
  return (await optOut.executeTakeFirst()) !== undefined;
}

export async function setOptOut(db: Sql, memberId: bigint, optedOut: boolean): Promise<null> {
  const change = optedOut
    ? db
        .insertInto("winnerBoardOptOuts")
        .values({ memberId })
        .onConflict((conflict) => conflict.doNothing())
    : db.deleteFrom("winnerBoardOptOuts").where("memberId", "=", memberId);
  await change.execute();
  return null;
}
