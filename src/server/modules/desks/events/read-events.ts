import { sql } from "kysely";
import type * as contract from "#contract/admin/business-events";
import type { BusinessEvent, EventData, EventType } from "#contract/admin/business-events";
import type { ReplyOf } from "#contract/endpoint";
import { toDecimal } from "#maths/money";
import type { Page, Paging } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { EVENTS_KEPT_DAYS, readEnds } from "./store.ts";

type EventRow = { position: bigint; type: EventType; at: Date } & (
  | { data: EventData }
  | { data: null; roundId: bigint; playerId: string; gameId: string; stake: bigint; payout: bigint }
);

const refuse = defineRefusals({
  cursor_too_old: {
    status: 410,
    field: "cursor",
    message:
      "Events are kept for {days} days, and some after this cursor are gone. Start again without one.",
  },
  cursor_ahead: {
    status: 409,
    field: "cursor",
    message:
      "The feed ends at {newest}, before this cursor. The site may have been restored from a backup.",
  },
});

/** The events after one position, up to and with another. */
export async function eventsBetween(
  db: Sql,
  after: bigint,
  until: bigint,
  types?: EventType[],
): Promise<BusinessEvent[]> {
  const { rows } = await sql<EventRow>`
    with stored as (
      select *, last_position - coalesce(cardinality(round_ids), 1) as before from business_events
      where last_position > ${after} and ${types ? sql`type = any(${types}::text[])` : sql`true`}
        and last_position <= (select min(last_position) from business_events where last_position >= ${until})
    )
    select position, type, data, round.*,
      case type when 'play.reversed' then reversed_at else coalesce(settled_at, at) end as at
    from stored
    cross join generate_series(greatest(before, ${after}) + 1, least(last_position, ${until})) as position
    left join lateral (
      select rounds.id as round_id, public_id as player_id, game_id, stake, payout, settled_at, reversed_at
      from rounds join members on members.id = member_id where rounds.id = round_ids[position - before]
      offset 0
    ) as round on true
    order by position`.execute(db);
  return rows.map(present);
}

function present(row: EventRow): BusinessEvent {
  const { position, type, at } = row;
  // After a restore a position is used again, so the id has the time too.
  const id = `evt_${position}_${at.getTime().toString(36)}`;
  const event = { id, position: String(position), type, timestamp: at.toISOString() };
  if (row.data) return { ...event, data: row.data };
  const { playerId, gameId } = row;
  const figures = { stake: toDecimal(row.stake), payout: toDecimal(row.payout) };
  return { ...event, data: { playerId, roundId: String(row.roundId), gameId, ...figures } };
}

export async function readEvents(
  { db, outbox }: Platform,
  { cursor, limit }: Paging,
): Promise<ReplyOf<typeof contract.readEvents> | Refusal> {
  await outbox.drain();
  const { oldest, newest } = await readEnds(db);
  const after = cursor === undefined ? oldest : BigInt(cursor);
  if (after < oldest) return refuse("cursor_too_old", { days: EVENTS_KEPT_DAYS });
  if (after > newest) return refuse("cursor_ahead", { newest: String(newest) });
  const hasMore = after + BigInt(limit) < newest;
  const until = hasMore ? after + BigInt(limit) : newest;
  return { list: await eventsBetween(db, after, until), nextCursor: String(until), hasMore };
}

export async function listLatestEvents(
  db: Sql,
  { cursor, limit }: Paging,
): Promise<Page<BusinessEvent>> {
  const { oldest, newest } = await readEnds(db);
  const until = cursor && BigInt(cursor) < newest ? BigInt(cursor) : newest;
  const after = until - BigInt(limit);
  const list = (await eventsBetween(db, after, until)).reverse();
  return { list, nextCursor: after > oldest ? String(after) : null };
}
