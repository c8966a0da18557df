import { type RawBuilder, sql } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/records";
import { sumOf, toDecimal } from "#maths/money";
import { newestFirst, type Paging } from "#platform/database/pages";
import type { Platform } from "#platform/platform";

type Play = Record<"rounds" | "stakes" | "payouts", bigint>;
type GamePlay = Play & { day: string; gameId: string; name: string; iconUrl: string };

const ownStakes = sql<bigint>`(stakes - free_stakes)`;

function totalsOf(plays: Play[]): contract.PlayTotals {
  const sum = (key: keyof Play): bigint => sumOf(plays.map((play) => play[key]));
  return {
    rounds: Number(sum("rounds")),
    stakes: toDecimal(sum("stakes")),
    payouts: toDecimal(sum("payouts")),
    net: toDecimal(sum("payouts") - sum("stakes")),
  };
}

function presentDay(day: string, plays: GamePlay[]): contract.PlayedDay {
  const ofDay = plays.filter((play) => play.day === day);
  const games = ofDay.map((play) => ({
    ...totalsOf([play]),
    gameId: play.gameId,
    gameName: play.name,
    iconUrl: play.iconUrl,
  }));
  return { ...totalsOf(ofDay), day, games };
}

export async function listProfit(
  { db }: Platform,
  memberId: bigint,
  { from = "2000-01-01", to = "2999-12-31", cursor, limit }: contract.Period & Paging,
): Promise<ReplyOf<typeof contract.listProfit>> {
  const played = db
    .selectFrom("dailyPlay")
    .where("memberId", "=", memberId)
    .where("day", ">=", from)
    .where("day", "<=", to);
  const latestDays = played.select("day").distinct().$call(newestFirst({ cursor, limit }, "day"));
  const plays = await played
    .innerJoin("games", "games.gameId", "dailyPlay.gameId")
    .select(["day", "games.gameId", "name", "iconUrl", "rounds", "payouts"])
    .select(ownStakes.as("stakes"))
    .where("day", "in", latestDays)
    .orderBy("day", "desc")
    .orderBy("name")
    .execute();
  const sum = (figure: RawBuilder<unknown>) => sql<bigint>`coalesce(sum(${figure}), 0)::bigint`;
  const sums = [
    sum(sql`rounds`).as("rounds"),
    sum(ownStakes).as("stakes"),
    sum(sql`payouts`).as("payouts"),
  ];

  const days = [...new Set(plays.map((play) => play.day))];
  return {
    list: days.slice(0, limit).map((day) => presentDay(day, plays)),
    nextCursor: days.length > limit ? (days[limit - 1] ?? null) : null,
    total: totalsOf(await played.select(sums).execute()),
  };
}
