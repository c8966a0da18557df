import { sql } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import type { OwnBet, readTable as readTableRoute, Slip } from "#contract/tables";
import { isTableId, type TableId, tableGames } from "#maths/games/table-games";
import { toDecimal } from "#maths/money";
import { resultsShownAt, roundAt, timesOf } from "#maths/tables/timetable";
import { commitSeed, nameBeacon } from "#modules/base/fairness";
import type { Round } from "#modules/betting/wagers";
import { findGame, gameUnavailable } from "#modules/people/catalogue";
import type { Sql } from "#platform/database/sql";
import { gather } from "#platform/gather";
import { type Platform, perProcess } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { presentRound } from "./read-round.ts";
import { isDue, runRound } from "./run-rounds.ts";
import type { StoredRound } from "./store.ts";

const BETS_SHOWN = 12;

type TableView = ReplyOf<typeof readTableRoute>;

/** A whole table asks at the same instant, so those who ask together share their reads. */
const viewersOf = perProcess(
  () => new Map<TableId, (memberId: bigint) => Promise<TableView | Refusal>>(),
);

export async function lookAtTable(
  platform: Platform,
  memberId: bigint,
  gameId: string,
): Promise<TableView | Refusal> {
  if (!isTableId(gameId)) return gameUnavailable();
  const viewers = viewersOf(platform);
  const view = viewers.get(gameId) ?? gather((memberIds) => readTable(platform, memberIds, gameId));
  viewers.set(gameId, view);
  return view(memberId);
}

export async function readTable(
  platform: Platform,
  memberIds: readonly bigint[],
  gameId: TableId,
): Promise<(TableView | Refusal)[]> {
  const table = await readRounds(platform, gameId);
  if (isRefusal(table)) return memberIds.map(() => table);
  const bets = await lastBets(platform.db, memberIds, gameId);
  const serverTime = platform.clock.now().toISOString();
  return memberIds.map((memberId) => ({ bets: bets.get(memberId) ?? [], serverTime, ...table }));
}

/** Looking at a table is what keeps it running: it opens the coming rounds and runs those that are due. */
export async function readRounds(
  platform: Platform,
  gameId: TableId,
): Promise<Pick<TableView, "current" | "next" | "results"> | Refusal> {
  const game = await findGame(platform, gameId);
  if (isRefusal(game)) return game;

  const [next, current, ...earlier] = await upToDateRounds(platform, gameId);
  if (!next || !current) throw new Error(`${gameId} has no round`);
  const paid = [current, ...earlier].filter(({ state }) => state === "paid");
  return {
    current: presentRound(platform, current),
    next: presentRound(platform, next),
    results: paid.map((one) => ({ round: one.round, outcome: one.outcome })),
  };
}

/**
 * The round after this one, this one, and those before it. A round that waits for its beacon stays
 * the present one, and no further round opens.
 */
async function upToDateRounds(platform: Platform, gameId: TableId): Promise<StoredRound[]> {
  const byClock = roundAt(gameId, platform.clock.now().getTime());
  const rounds = await runDue(platform, gameId, byClock + 1);
  const waiting = rounds.findLast(({ state, round }) => state === "open" && round < byClock);
  const present = waiting?.round ?? byClock;
  const missing = [present, present + 1].filter(
    (wanted) => !rounds.some(({ round }) => round === wanted),
  );
  if (missing.length === 0) return rounds.filter(({ round }) => round <= present + 1);
  for (const round of missing) await openRound(platform, gameId, round);
  return runDue(platform, gameId, present + 1);
}

async function runDue(platform: Platform, gameId: TableId, last: number): Promise<StoredRound[]> {
  const rounds = await roundsBackFrom(platform, gameId, last);
  const due = rounds.filter((one) => isDue(one, platform.clock.now())).reverse();
  for (const round of due) await runRound(platform, round);
  return due.length > 0 ? roundsBackFrom(platform, gameId, last) : rounds;
}

function roundsBackFrom({ db }: Platform, gameId: TableId, last: number): Promise<StoredRound[]> {
  return db
    .selectFrom("tableRounds")
    .selectAll()
    .where("gameId", "=", gameId)
    .where("round", "<=", last)
    .orderBy("round", "desc")
    .limit(resultsShownAt(gameId) + 2)
    .execute();
}

async function openRound(platform: Platform, gameId: TableId, round: number): Promise<void> {
  const { db, keyring } = platform;
  const { closesAt, paysAt } = timesOf(gameId, round);
  await db
    .insertInto("tableRounds")
    .values({
      gameId,
      round,
      mathsVersion: tableGames[gameId].versions.length,
      closesAt: new Date(closesAt),
      paysAt: new Date(paysAt),
      ...commitSeed(keyring),
      ...nameBeacon(platform, closesAt),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function lastBets(
  db: Sql,
  memberIds: readonly bigint[],
  gameId: TableId,
): Promise<Map<bigint, OwnBet[]>> {
  const { rows } = await sql<
    Pick<Round, "id" | "memberId" | "bet" | "status" | "stake" | "payout">
  >`
    select id, member_id, bet, status, stake, payout
    from unnest(${[...new Set(memberIds)]}::bigint[]) as viewer (viewer_id)
    cross join lateral (
      select id, table_round_id from table_bets where member_id = viewer_id and game_id = ${gameId}
      order by table_round_id desc, id desc limit ${BETS_SHOWN}
    ) as newest
    join rounds using (id)
    order by table_round_id desc, id desc`.execute(db);
  const bets = new Map(memberIds.map((memberId): [bigint, OwnBet[]] => [memberId, []]));
  for (const { id, memberId, bet, status, stake, payout } of rows) {
    bets.get(memberId)?.push({
      betId: String(id),
      ...(bet as Slip),
      status,
      stake: toDecimal(stake),
      payout: toDecimal(payout),
    });
  }
  return bets;
}
