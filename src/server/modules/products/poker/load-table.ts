import { sql } from "kysely";
import type { Sql } from "#platform/database/sql";
import type { HandRow, Seat, Table, TableRow } from "./store.ts";

type JsonRow = Record<string, unknown>;
/** One for each field that JSON cannot hold. */
type Revivers<Row> = {
  [Name in keyof Row as NonNullable<Row[Name]> extends bigint | Date ? Name : never]: (
    value: string,
  ) => Row[Name];
};

const toDate = (text: string): Date => new Date(text);

// No id or count of chips comes near 2^53, so JSON's numbers are exact.
const SEAT_TYPES: Revivers<Seat> = {
  ...{ tableId: BigInt, poolId: BigInt, memberId: BigInt, sessionId: BigInt, idleSince: toDate },
  ...{ chips: BigInt, antes: BigInt, bought: BigInt, wagered: BigInt, net: BigInt, rake: BigInt },
};
const HAND_TYPES: Revivers<HandRow> = {
  ...{ id: BigInt, tableId: BigInt, pot: BigInt, rake: BigInt },
  ...{ startedAt: toDate, endedAt: toDate },
};

/** One statement, so that it sees one moment without a transaction. */
export async function loadTable(db: Sql, id: bigint): Promise<Table | undefined> {
  const { rows } = await sql<TableRow & { seats: JsonRow[]; hand: JsonRow | null }>`
    select poker_tables.*,
      (select json_agg(seat order by position) from (
        select poker_seats.*, balance as chips from poker_seats join pools on pools.id = pool_id
        where table_id = poker_tables.id and position < seat_count
      ) as seat) as seats,
      (select to_json(poker_hands) from poker_hands where id = hand_id) as hand
    from poker_tables where id = ${id}`.execute(db);
  const [row] = rows;
  if (!row) return undefined;
  const seats = row.seats.map((seat) => revive<Seat>(seat, SEAT_TYPES));
  return { ...row, seats, hand: row.hand ? revive<HandRow>(row.hand, HAND_TYPES) : undefined };
}

function revive<Row>(json: JsonRow, types: Record<string, (value: string) => unknown>): Row {
  const fields = Object.entries(json).map(([column, value]) => {
    const name = column.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
    const toType = types[name];
    return [name, toType && value !== null ? toType(value as string) : value];
  });
  return Object.fromEntries(fields);
}
