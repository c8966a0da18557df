import type { Ticket } from "#contract/lottery";
import { showHundredths } from "#maths/hundredths";
import { winOf } from "#maths/lottery/prices";
import { pesos, toDecimal } from "#maths/money";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import { column, type RowOf, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { presentDraw } from "./read-draws.ts";
import type { StoredDraw, TicketOutcome } from "./store.ts";

type TicketRow = RowOf<typeof ticketsIn>;

/** Results come from the round that paid them, so the screen always agrees with the payment. */
function ticketsIn(db: Sql) {
  return db
    .selectFrom("lotteryTickets as tickets")
    .innerJoin("rounds", "rounds.id", "tickets.roundId")
    .innerJoin("games", "games.gameId", "rounds.gameId")
    .select(["tickets.id", "roundId", "drawId", "prizeMode", "lines", "games.name"])
    .select(["rounds.status", "stake", "payout", "outcome", "placedAt"]);
}

export async function readTicket(platform: Platform, id: bigint): Promise<Ticket> {
  const row = await ticketsIn(platform.db).where("tickets.id", "=", id).executeTakeFirstOrThrow();
  return (await presenterFor(platform, [row]))(row);
}

export async function listTickets(
  platform: Platform,
  memberId: bigint,
  { gameId, cursor, limit }: Paging & { gameId?: string },
): Promise<Page<Ticket>> {
  let query = ticketsIn(platform.db).where("tickets.memberId", "=", memberId);
  if (gameId) query = query.where("rounds.gameId", "=", gameId);
  const rows = await query.$call(newestFirst({ cursor, limit }, "tickets.id")).execute();
  return toPage(rows, limit, await presenterFor(platform, rows));
}

async function presenterFor(
  platform: Platform,
  rows: TicketRow[],
): Promise<(row: TicketRow) => Ticket> {
  const draws = await platform.db
    .selectFrom("lotteryDraws")
    .selectAll()
    .where((where) => where("id", "=", where.fn.any(where.val(column(rows, "drawId")))))
    .execute();
  return (row) => {
    const draw = draws.find(({ id }) => id === row.drawId);
    if (!draw) throw new Error(`The ticket ${row.id} has no draw`);
    return present(platform, row, draw);
  };
}

function present(platform: Platform, row: TicketRow, draw: StoredDraw): Ticket {
  const hits = row.status === "settled" ? (row.outcome as TicketOutcome).hits : [];
  return {
    ticketId: String(row.id),
    roundId: String(row.roundId),
    gameId: draw.gameId,
    gameName: row.name,
    issue: draw.issue,
    prizeMode: row.prizeMode,
    status: statusOf(row),
    stake: toDecimal(row.stake),
    payout: toDecimal(row.status === "settled" ? row.payout : 0n),
    placedAt: row.placedAt.toISOString(),
    draw: presentDraw(platform, draw),
    lines: row.lines.map((line, index) => ({
      ...line,
      odds: showHundredths(line.odds),
      hits: hits[index] ?? null,
      payout: toDecimal(winOf(pesos(line.stake), line.odds, hits[index] ?? 0)),
    })),
  };
}

function statusOf({ status, payout }: TicketRow): Ticket["status"] {
  if (status === "settled") return payout > 0n ? "won" : "lost";
  return status === "open" ? "open" : "refunded";
}
