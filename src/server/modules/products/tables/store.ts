import { type Generated, type Selectable, sql } from "kysely";
import type { TableId } from "#maths/games/table-games";
import type { BeaconColumns } from "#modules/base/fairness";
import { column, type Json, type Sql, type Tables } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    tableRounds: BeaconColumns & {
      id: Generated<bigint>;
      gameId: TableId;
      round: number;
      mathsVersion: number;
      state: Generated<"open" | "drawn" | "paid">;
      closesAt: Date;
      paysAt: Date;
      sealedServerSeed: string;
      serverSeedHash: string;
      clientSeed: string | null;
      outcome: Json<unknown> | null;
      paidThrough: Generated<bigint>;
    };
    tableBets: TableBet;
  }
}

export interface TableBet {
  tableRoundId: bigint;
  id: bigint;
  memberId: bigint;
  gameId: string;
  places: number;
}

export type StoredRound = Selectable<Tables["tableRounds"]>;

export const BET_IDS_A_PAGE = 1_000;

/** A literal, because only that lets every plan use the index of unpaid rounds. */
export const isUnpaid = sql<boolean>`state <> 'paid'`;

export async function betIdsAfter(db: Sql, tableRoundId: bigint, after: bigint): Promise<bigint[]> {
  const bets = await db
    .selectFrom("tableBets")
    .select("id")
    .where("tableRoundId", "=", tableRoundId)
    .where("id", ">", after)
    .orderBy("id")
    .limit(BET_IDS_A_PAGE)
    .execute();
  return column(bets, "id");
}

export async function* allBetIds(db: Sql, tableRoundId: bigint): AsyncGenerator<bigint[]> {
  let ids: bigint[] = [];
  do {
    ids = await betIdsAfter(db, tableRoundId, ids.at(-1) ?? 0n);
    yield ids;
  } while (ids.length === BET_IDS_A_PAGE);
}

export async function deleteUnplayedRounds(db: Sql, before: Date): Promise<void> {
  await sql`
    delete from table_rounds
    where state = 'paid' and closes_at < ${before}
      and not exists (select from table_bets where table_round_id = table_rounds.id)`.execute(db);
}
