import { sql } from "kysely";
import { findPlay } from "#maths/lottery/lotteries";
import { winOf } from "#maths/lottery/prices";
import { type Money, pesos, sumOf } from "#maths/money";
import { openBooks } from "#modules/base/ledger";
import { closeRounds, type Ending, type Round, reverseRounds } from "#modules/betting/wagers";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { drawMoves } from "./rules.ts";
import type { SoldLine, StoredDraw, TicketOutcome } from "./store.ts";

/** Their wallets are locked together, so other bets never wait for more than this many. */
const TICKETS_PER_STEP = 250;

interface HeldTicket extends Pick<Round, "status" | "book" | "payout" | "memberId"> {
  id: bigint;
  roundId: bigint;
  lines: SoldLine[];
  outcome: TicketOutcome | null;
}

type Scored = HeldTicket & { result: { outcome: TicketOutcome; payout: Money } };

/**
 * Settles or refunds the next tickets of a locked draw, and says whether it is finished. Progress
 * commits with the payments, so after a crash it resumes where it was.
 */
export async function settleSomeTickets(
  platform: Platform,
  tx: Tx,
  draw: StoredDraw,
): Promise<boolean> {
  const tickets = await nextTickets(tx, draw);
  const morePaid =
    draw.state === "refunding"
      ? await refund(platform, tx, tickets)
      : await settle(platform, tx, draw, tickets);

  const isFinished = tickets.length < TICKETS_PER_STEP;
  await tx
    .updateTable("lotteryDraws")
    .set({
      doneThrough: tickets.at(-1)?.id ?? draw.doneThrough,
      payouts: draw.payouts + morePaid,
      state: isFinished ? drawMoves[draw.state].finish : draw.state,
    })
    .where("id", "=", draw.id)
    .execute();
  return isFinished;
}

async function nextTickets(tx: Tx, draw: StoredDraw): Promise<HeldTicket[]> {
  if (!draw.hasTickets) return [];
  const { rows } = await sql<HeldTicket>`
    select tickets.id, round_id, lines, rounds.member_id, status, book, payout, outcome
    from (
      select * from lottery_tickets where draw_id = ${draw.id} and id > ${draw.doneThrough}
      order by draw_id, id limit ${TICKETS_PER_STEP}
    ) as tickets
    join rounds on rounds.id = round_id
    order by tickets.id`.execute(tx);
  return rows;
}

async function refund(platform: Platform, tx: Tx, tickets: HeldTicket[]): Promise<bigint> {
  if (tickets.length === 0) return 0n;
  await closeRounds(platform, tx, new Map(tickets.map((ticket) => [ticket.roundId, "refund"])));
  return 0n;
}

/** Gives the change in what the draw has paid in real money. */
async function settle(
  platform: Platform,
  tx: Tx,
  draw: StoredDraw,
  tickets: HeldTicket[],
): Promise<bigint> {
  const due = tickets.map((ticket) => score(draw, ticket)).filter(needsSettling);
  if (due.length === 0) return 0n;
  const newRoundIds = await reopenWronglySettled(platform, tx, draw, due);
  const endings = new Map<bigint, Ending>(
    due.map(({ roundId, result }) => [newRoundIds.get(roundId) ?? roundId, result]),
  );
  const closed = new Set(await closeRounds(platform, tx, endings));
  const counted = due.filter(
    ({ book, roundId }) => book === "real" && closed.has(newRoundIds.get(roundId) ?? roundId),
  );
  return sumOf(counted.map((ticket) => ticket.result.payout - ticket.payout));
}

function score({ kind, numbers }: StoredDraw, ticket: HeldTicket): Scored {
  const hits = ticket.lines.map(({ play, pick }) => {
    const rule = findPlay(kind, play);
    if (!rule || !numbers) throw new Error(`The ticket ${ticket.id} cannot be scored`);
    return rule.hits(pick, numbers);
  });
  const wins = ticket.lines.map((line, index) => winOf(pesos(line.stake), line.odds, hits[index]));
  return { ...ticket, result: { outcome: { hits }, payout: sumOf(wins) } };
}

function needsSettling({ status, outcome, result }: Scored): boolean {
  if (status === "open") return true;
  return status === "settled" && String(outcome?.hits) !== String(result.outcome.hits);
}

async function reopenWronglySettled(
  platform: Platform,
  tx: Tx,
  { correction }: StoredDraw,
  due: Scored[],
): Promise<Map<bigint, bigint>> {
  const wrong = due.filter((ticket) => ticket.status === "settled");
  if (!correction || wrong.length === 0) return new Map();
  // All of this step's wallets at once, since taking them in two goes could deadlock.
  await openBooks(tx, column(due, "memberId"), platform.clock);
  const newRoundIds = await reverseRounds(platform, tx, column(wrong, "roundId"), correction);
  await sql`
    update lottery_tickets set round_id = coalesce(given.round_id, lottery_tickets.round_id)
    from unnest(
      ${column(wrong, "id")}::bigint[],
      ${wrong.map((ticket) => newRoundIds.get(ticket.roundId) ?? null)}::bigint[]
    ) as given (id, round_id)
    where lottery_tickets.id = given.id`.execute(tx);
  return newRoundIds;
}
