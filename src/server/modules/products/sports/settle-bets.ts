import { sql } from "kysely";
import { correctedCashOut } from "#maths/sports/cash-out";
import { endingOf, judge } from "#maths/sports/settle";
import {
  type ChangedBet,
  type JudgedBet,
  type Settler,
  settleDue,
  type WaitingBet,
} from "#modules/betting/wagers";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { cashOutEnding } from "./cash-out.ts";
import { addExposure, exposureOf } from "./liability.ts";
import { type BetRow, betsIn, findLegs, type Leg } from "./read-bets.ts";
import {
  type Exposure,
  findSelections,
  isAmong,
  lockFixture,
  type StoredFixture,
} from "./store.ts";

type Judged = BetRow & JudgedBet & { legs: Leg[] };

const fixtures: Settler<StoredFixture, WaitingBet, Judged> = {
  name: "match",
  async findDue({ db }, limit) {
    const due = db.selectFrom("sportsFixtures").select("id").where("state", "=", "settling");
    return column(await due.orderBy("id").limit(limit).execute(), "id");
  },
  async lock(_, tx, id) {
    const fixture = await lockFixture(tx, id);
    return fixture?.state === "settling" ? fixture : undefined;
  },
  nextBets,
  async judge(tx, fixture, bets) {
    await judgeLegs(tx, fixture, column(bets, "id"));
    return judgeBets(tx, column(bets, "id"));
  },
  async save(tx, { id }, { changed, doneThrough, isFinished }) {
    await followCorrections(tx, changed);
    await addExposure(tx, changed.flatMap(liabilityChanges));
    await tx
      .updateTable("sportsFixtures")
      .set({ doneThrough, state: isFinished ? "settled" : "settling" })
      .where("id", "=", id)
      .execute();
  },
};

export function settleFixtures(platform: Platform): Promise<void> {
  return settleDue(platform, fixtures);
}

function nextBets(
  tx: Tx,
  { id, doneThrough }: StoredFixture,
  limit: number,
): Promise<WaitingBet[]> {
  return tx
    .selectFrom("sportsLegs")
    .innerJoin("sportsBets", "sportsBets.id", "betId")
    .select(["betId as id", "memberId"])
    .where("fixtureId", "=", id)
    .where("betId", ">", doneThrough)
    .orderBy("betId")
    .limit(limit)
    .execute();
}

async function judgeLegs(tx: Tx, fixture: StoredFixture, betIds: bigint[]): Promise<void> {
  const { id, sport, result } = fixture;
  if (!result) throw new Error(`The fixture ${id} has no result to settle on`);
  const selections = await findSelections(tx, "fixtureId", [id]);
  await sql`
    update sports_legs set verdict = given.verdict
    from unnest(
      ${column(selections, "id")}::bigint[],
      ${selections.map((selection) => judge(sport, selection, result))}::text[]
    ) as given (id, verdict)
    where fixture_id = ${id} and bet_id = any(${betIds}::bigint[]) and selection_id = given.id
  `.execute(tx);
}

async function judgeBets(tx: Tx, betIds: bigint[]): Promise<Judged[]> {
  const bets = await betsIn(tx).where(isAmong("bets.id", betIds)).execute();
  const allLegs = await findLegs(tx, betIds);
  return bets.map((bet) => {
    const legs = allLegs.filter((leg) => leg.betId === bet.id);
    if (bet.cashOut !== null) {
      return { ...bet, legs, ending: cashOutEnding(bet, correctedCashOut(bet.cashOut, legs)) };
    }
    const ending = endingOf(bet.stake, legs);
    if (typeof ending === "string") return { ...bet, legs, ending };
    const outcome = { verdicts: column(legs, "verdict") };
    return { ...bet, legs, ending: { outcome, payout: ending } };
  });
}

function liabilityChanges({ bet, before }: ChangedBet<Judged>): Exposure[] {
  const { ending, legs } = bet;
  if (before.book !== "real" || (before.status !== "open" && ending !== "open")) return [];
  return exposureOf(bet, legs, ending === "open" ? "reopened" : "ended");
}

async function followCorrections(tx: Tx, changed: ChangedBet<Judged>[]): Promise<void> {
  const moved = changed.filter(({ bet, roundId }) => roundId !== bet.roundId);
  if (moved.length === 0) return;
  await sql`
    update sports_bets set round_id = given.round_id
    from unnest(${moved.map(({ bet }) => bet.id)}::bigint[], ${column(moved, "roundId")}::bigint[])
      as given (id, round_id)
    where sports_bets.id = given.id`.execute(tx);
}
