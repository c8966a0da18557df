import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { type RawBuilder, sql } from "kysely";
import type { Draw } from "#contract/lottery";
import type { RoundProof } from "#maths/proofs/round-proof";
import { joinBetIds } from "#maths/shared-round";
import { presentBeacon, sharedProofOf } from "#modules/base/fairness";
import { type Page, type Paging, toPage } from "#platform/database/pages";
import type { RawReply } from "#platform/http/call";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { type StoredDraw, ticketIdsOf } from "./store.ts";

/** The one place where a draw's seed becomes text for a reader, and only after its numbers are out. */
export function presentDraw({ keyring }: Platform, draw: StoredDraw): Draw {
  const { gameId, kind, issue, state, source, numbers, serverSeedHash, clientSeed } = draw;
  const revealed = numbers && draw.sealedServerSeed;
  return {
    gameId,
    kind,
    issue,
    state,
    source,
    closesAt: draw.closesAt.toISOString(),
    drawsAt: draw.drawsAt.toISOString(),
    numbers,
    isCorrected: draw.correction !== null,
    serverSeedHash,
    serverSeed: revealed ? keyring.open(revealed).toString() : null,
    clientSeed,
    beacon: presentBeacon(draw, numbers !== null),
  };
}

/** Draws that come before the cursor's, in time. A changed schedule can put ids out of that order. */
export function isBefore(cursor: string): RawBuilder<boolean> {
  return sql`(draws_at, lottery_draws.id) < (select draws_at, id from lottery_draws where id = ${cursor})`;
}

export async function listDraws(
  platform: Platform,
  { gameId, cursor, limit }: Paging & { gameId: string },
): Promise<Page<Draw>> {
  let query = platform.db
    .selectFrom("lotteryDraws")
    .selectAll()
    .where("gameId", "=", gameId)
    .where("drawsAt", "<=", platform.clock.now());
  if (cursor) query = query.where(isBefore(cursor));
  const rows = await query
    .orderBy("drawsAt", "desc")
    .orderBy("id", "desc")
    .limit(limit + 1)
    .execute();
  return toPage(rows, limit, (draw) => presentDraw(platform, draw));
}

export async function readDrawBets(
  { db }: Platform,
  { gameId, issue }: { gameId: string; issue: string },
): Promise<RawReply | Refusal> {
  const draw = await db
    .selectFrom("lotteryDraws")
    .select(["id", "numbers"])
    .where("gameId", "=", gameId)
    .where("issue", "=", issue)
    .executeTakeFirst();
  if (!draw) return refuse("draw_not_found");
  if (!draw.numbers) return refuse("draw_not_finished");
  return { body: Readable.from(joinBetIds(ticketIdsOf(db, draw.id)), { objectMode: false }) };
}

/** A seeded draw with all that checks it. */
export async function proveDraw(
  platform: Platform,
  which: { gameId: string; issue: string } | { id: bigint },
): Promise<RoundProof | Refusal> {
  const { db } = platform;
  const draws = db.selectFrom("lotteryDraws").selectAll();
  const stored = await draws.where((where) => where.and(which)).executeTakeFirst();
  if (!stored) return refuse("draw_not_found");
  if (stored.source === "official") return refuse("draw_has_no_seeds");
  const draw = presentDraw(platform, stored);
  const betIds = draw.beacon ? undefined : await text(joinBetIds(ticketIdsOf(db, stored.id)));
  const names = { game: `lottery-${draw.kind}`, name: `${draw.gameId} ${draw.issue}` };
  return sharedProofOf({ ...draw, ...names, mathsVersion: 1, drawn: draw.numbers, betIds });
}

/** The draw of the ticket that a round paid, and its lines. Nothing for any other round. */
export async function proveTicket(
  platform: Platform,
  { id, memberId }: { id: bigint; memberId: bigint },
): Promise<{ proof: RoundProof | Refusal; bet: unknown } | undefined> {
  const ticket = await platform.db
    .selectFrom("lotteryTickets")
    .select(["drawId", "lines"])
    .where((where) => where.and({ memberId, roundId: id }))
    .executeTakeFirst();
  if (!ticket) return undefined;
  return { proof: await proveDraw(platform, { id: ticket.drawId }), bet: { lines: ticket.lines } };
}
