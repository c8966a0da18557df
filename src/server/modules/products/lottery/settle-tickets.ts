import { isDeepStrictEqual } from "node:util";
import { type Selectable, sql } from "kysely";
import { scoreTicket } from "#maths/lottery/tickets";
import { sumOf } from "#maths/money";
import {
  type ChangedBet,
  type JudgedBet,
  type Result,
  type Settler,
  settleDue,
} from "#modules/betting/wagers";
import { column, type Tables, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { awaitsBeacon, drawIfOpen, fetchBeacons } from "./draw-numbers.ts";
import { openDraws } from "./open-draws.ts";
import { drawMoves } from "./rules.ts";
import { isUnfinished, lockDraw, type StoredDraw, type TicketOutcome } from "./store.ts";

type Ticket = Selectable<Tables["lotteryTickets"]>;
type Scored = Ticket & JudgedBet;

const draws: Settler<StoredDraw, Ticket, Scored> = {
  name: "lottery draw",
  findDue: findDueDraws,
  draw: drawIfOpen,
  async lock(_, tx, id) {
    const draw = await lockDraw(tx, id);
    return draw && drawMoves[draw.state].finish ? draw : undefined;
  },
  nextBets: nextTickets,
  judge: (_, draw, tickets) =>
    tickets.map((ticket) => ({
      ...ticket,
      ending: draw.state === "refunding" ? "refund" : score(draw, ticket),
    })),
  // A ticket shows which of its lines hit.
  isOutdated: (round, result) => !isDeepStrictEqual(round.outcome, result.outcome),
  async save(tx, draw, { changed, doneThrough, isFinished }) {
    await followCorrections(tx, changed);
    const payouts = draw.payouts + sumOf(changed.map(morePaidFor));
    const state = isFinished ? drawMoves[draw.state].finish : draw.state;
    await tx
      .updateTable("lotteryDraws")
      .set({ doneThrough, payouts, state })
      .where("id", "=", draw.id)
      .execute();
  },
};

export async function settleDraws(platform: Platform): Promise<void> {
  await fetchBeacons(platform);
  await settleDue(platform, draws);
}

/** For a clock that has jumped: what the lottery's two background tasks would have done by now. */
export async function completeDueDraws(platform: Platform): Promise<void> {
  await openDraws(platform);
  await settleDraws(platform);
}

async function findDueDraws({ db, clock }: Platform, limit: number): Promise<bigint[]> {
  const due = await db
    .selectFrom("lotteryDraws")
    .select("id")
    .where(isUnfinished)
    .where("state", "!=", "waiting")
    .where((where) => where.not(awaitsBeacon))
    .where((where) => where.or([where("drawsAt", "<=", clock.now()), where("state", "!=", "open")]))
    .orderBy("drawsAt")
    .orderBy("id")
    .limit(limit)
    .execute();
  return column(due, "id");
}

async function nextTickets(tx: Tx, draw: StoredDraw, limit: number): Promise<Ticket[]> {
  if (!draw.hasTickets) return [];
  const { rows } = await sql<Ticket>`
    select * from lottery_tickets where draw_id = ${draw.id} and id > ${draw.doneThrough}
    order by draw_id, id limit ${limit}`.execute(tx);
  return rows;
}

function score({ kind, numbers }: StoredDraw, ticket: Ticket): Result {
  if (!numbers) throw new Error(`The ticket ${ticket.id} has no numbers to be scored on`);
  const { hits, payout } = scoreTicket(kind, ticket.lines, numbers);
  return { outcome: { hits } satisfies TicketOutcome, payout };
}

/** A draw's totals are of real money only. */
function morePaidFor({ bet: { ending }, before }: ChangedBet<Scored>): bigint {
  return before.book === "real" && typeof ending === "object" ? ending.payout - before.payout : 0n;
}

async function followCorrections(tx: Tx, changed: ChangedBet<Scored>[]): Promise<void> {
  const moved = changed.filter(({ bet, roundId }) => roundId !== bet.roundId);
  if (moved.length === 0) return;
  await sql`
    update lottery_tickets set round_id = given.round_id
    from unnest(${moved.map(({ bet }) => bet.id)}::bigint[], ${column(moved, "roundId")}::bigint[])
      as given (id, round_id)
    where lottery_tickets.id = given.id`.execute(tx);
}
