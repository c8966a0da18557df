import { sql } from "kysely";
import type { EventData, EventType } from "#contract/admin/business-events";
import { DAY, shifted } from "#platform/clock";
import { type OptionalJson, type Sql, type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

declare module "#platform/database/sql" {
  interface Tables {
    businessEvents: {
      lastPosition: bigint;
      type: EventType;
      at: Date;
      data: OptionalJson<EventData>;
      roundIds: string[] | null;
    };
  }
}

export interface NewEvent {
  type: EventType;
  at: Date;
  data: EventData;
}

export const EVENTS_KEPT_DAYS = 90;

const newestPosition = sql<bigint>`(select coalesce(max(last_position), 0) from business_events)`;

/** Writers take turns until they commit, so a reader never sees a position before those below it. */
function lockFeed(tx: Tx): Promise<void> {
  return takeTurns(tx, "business events");
}

export async function appendEvents(tx: Tx, events: NewEvent[]): Promise<void> {
  if (events.length === 0) return;
  await lockFeed(tx);
  await sql`
    insert into business_events (last_position, type, at, data)
    select ${newestPosition} + place, event ->> 'type', (event ->> 'at')::timestamptz, event -> 'data'
    from json_array_elements(${JSON.stringify(events)}::text::json) with ordinality as given (event, place)
  `.execute(tx);
}

/** Only the ids are kept, since a round's figures never change. A seat's chips count by the hand. */
export async function appendRounds(
  tx: Tx,
  type: "play.settled" | "play.reversed",
  roundIds: string[],
): Promise<void> {
  await lockFeed(tx);
  await sql`
    insert into business_events (last_position, type, at, round_ids)
    select ${newestPosition} + count(*), ${type},
      max(${sql.ref(type === "play.settled" ? "settledAt" : "reversedAt")}), array_agg(id order by id)
    from rounds where id = any(${roundIds}::bigint[]) and book = 'real' and wagered is null
    having count(*) > 0`.execute(tx);
}

/** The cursors before the oldest event that is kept, and after the newest. */
export function readEnds(db: Sql): Promise<{ oldest: bigint; newest: bigint }> {
  const oldest = sql<bigint>`coalesce((
    select last_position - coalesce(cardinality(round_ids), 1) from business_events
    order by last_position limit 1), 0)`;
  return db
    .selectNoFrom([oldest.as("oldest"), newestPosition.as("newest")])
    .executeTakeFirstOrThrow();
}

/** The cursor before the first event of this moment or later. */
export async function cursorAt(db: Sql, moment: Date): Promise<bigint> {
  const first = await db
    .selectFrom("businessEvents")
    .select(sql<bigint>`last_position - coalesce(cardinality(round_ids), 1)`.as("cursor"))
    .where("at", ">=", moment)
    .orderBy("lastPosition")
    .limit(1)
    .executeTakeFirst();
  return first?.cursor ?? (await readEnds(db)).newest;
}

/** Only from the start, so that no gap opens. The newest row stays, and keeps the count. */
export async function deleteOldEvents({ patientDb: db, clock }: Platform): Promise<void> {
  const cursor = await cursorAt(db, shifted(clock.now(), -EVENTS_KEPT_DAYS * DAY));
  await db
    .deleteFrom("businessEvents")
    .where("lastPosition", "<=", cursor)
    .where("lastPosition", "<", newestPosition)
    .execute();
}
