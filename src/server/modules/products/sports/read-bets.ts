import type { SportsBet } from "#contract/sports";
import { showHundredths } from "#maths/hundredths";
import { toDecimal } from "#maths/money";
import { combinedOdds, type JudgedLeg, returnOf } from "#maths/sports/settle";
import { column, type RowOf, type Sql, type Tables } from "#platform/database/sql";
import { presentMatch, presentSelection } from "./read-fixtures.ts";
import { byId, findSelections, fixturesIn, isAmong } from "./store.ts";

export type BetRow = RowOf<typeof betsIn>;
export type Leg = Tables["sportsLegs"];

/** Figures come from the round that paid them, so the screen always agrees with the payment. */
export function betsIn(db: Sql) {
  return db
    .selectFrom("sportsBets as bets")
    .innerJoin("rounds", "rounds.id", "bets.roundId")
    .select(["bets.id", "bets.memberId", "roundId", "largestPayout", "cashOut"])
    .select(["rounds.status", "rounds.book", "stake", "bonusStake", "payout", "placedAt"]);
}

export function findLegs(db: Sql, betIds: bigint[]): Promise<Leg[]> {
  const legs = db.selectFrom("sportsLegs").selectAll();
  return legs.where(isAmong("betId", betIds)).orderBy("fixtureId").execute();
}

export async function readSportsBet(db: Sql, id: bigint): Promise<SportsBet> {
  const row = await betsIn(db).where("bets.id", "=", id).executeTakeFirstOrThrow();
  return (await presenterFor(db, [row]))(row);
}

export async function findBetOfRound(
  db: Sql,
  round: { id: bigint; memberId: bigint },
): Promise<SportsBet | null> {
  const row = await betsIn(db)
    .where("bets.memberId", "=", round.memberId)
    .where("roundId", "=", round.id)
    .executeTakeFirst();
  return row ? (await presenterFor(db, [row]))(row) : null;
}

export async function presenterFor(db: Sql, rows: BetRow[]): Promise<(row: BetRow) => SportsBet> {
  const allLegs = await findLegs(db, column(rows, "id"));
  const fixtures = fixturesIn(db).where(isAmong("id", column(allLegs, "fixtureId")));
  const fixtureOf = byId(await fixtures.execute());
  const selectionOf = byId(await findSelections(db, "id", column(allLegs, "selectionId")));
  return (row) => {
    const legs = allLegs.filter((leg) => leg.betId === row.id);
    return {
      id: String(row.id),
      roundId: String(row.roundId),
      status: statusOf(row, legs),
      stake: toDecimal(row.stake),
      odds: showHundredths(combinedOdds(legs)),
      possiblePayout: toDecimal(returnOf(row.stake, legs)),
      payout: toDecimal(row.status === "refunded" ? row.stake : row.payout),
      placedAt: row.placedAt.toISOString(),
      legs: legs.map(({ fixtureId, selectionId, odds, verdict }) => ({
        match: presentMatch(fixtureOf(fixtureId)),
        selection: presentSelection({ ...selectionOf(selectionId), odds }),
        verdict,
      })),
    };
  };
}

function statusOf(
  { status, stake, payout, cashOut }: BetRow,
  legs: JudgedLeg[],
): SportsBet["status"] {
  if (status !== "settled") return status === "open" ? "open" : "void";
  if (cashOut !== null && payout > 0n) return "cashed_out";
  if (payout === stake) return "push";
  if (payout < stake) return payout === 0n ? "lost" : "half_lost";
  return legs.length === 1 && legs[0]?.verdict === "half_won" ? "half_won" : "won";
}
