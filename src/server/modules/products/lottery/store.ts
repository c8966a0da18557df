import { type Generated, type Selectable, sql } from "kysely";
import type { Draw } from "#contract/lottery";
import type { LotteryKind } from "#maths/lottery/lotteries";
import type { Numbers } from "#maths/lottery/plays";
import type { PrizeMode } from "#maths/lottery/prices";
import type { SoldLine } from "#maths/lottery/tickets";
import type { Money } from "#maths/money";
import type { BeaconColumns } from "#modules/base/fairness";
import type { Grounds } from "#modules/betting/wagers";
import type { Json, OptionalJson, Sql, Tables, Tx } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    lotteryGames: {
      gameId: string;
      kind: LotteryKind;
      everyMinutes: number;
      drawMinute: number;
      closeSeconds: number;
      weekdays: Generated<number[]>;
      source: Generated<Draw["source"]>;
      minLineStake: Money;
      maxLineStake: Money;
      liabilityCap: Money;
      version: Generated<number>;
    };
    lotteryPrices: { prizeMode: PrizeMode; version: Generated<number> } & Record<
      LotteryKind,
      number
    >;
    lotteryDraws: BeaconColumns & {
      id: Generated<bigint>;
      gameId: string;
      kind: LotteryKind;
      issue: string;
      state: Generated<Draw["state"]>;
      source: Draw["source"];
      closesAt: Date;
      drawsAt: Date;
      sealedServerSeed: string | null;
      serverSeedHash: string | null;
      clientSeed: string | null;
      numbers: Numbers | null;
      correction: OptionalJson<Grounds>;
      doneThrough: Generated<bigint>;
      hasTickets: Generated<boolean>;
      tickets: Generated<number>;
      stakes: Generated<bigint>;
      payouts: Generated<bigint>;
      version: Generated<number>;
    };
    lotteryTickets: {
      id: bigint;
      roundId: bigint;
      drawId: bigint;
      memberId: bigint;
      prizeMode: PrizeMode;
      lines: Json<SoldLine[]>;
    };
    lotteryExposure: {
      drawId: bigint;
      play: string;
      number: string;
      stakes: bigint;
      liability: bigint;
    };
  }
}

/** The outcome of a ticket's round: how often each of its lines hit. */
export interface TicketOutcome {
  hits: number[];
}

export type StoredGame = Selectable<Tables["lotteryGames"]>;
export type StoredDraw = Selectable<Tables["lotteryDraws"]>;
export type Prices = Map<PrizeMode, Record<LotteryKind, number>>;

const IDS_PER_PAGE = 5_000;

export const isUnfinished = sql<boolean>`state not in ('settled', 'cancelled')`;

export function lockDraw(tx: Tx, id: bigint): Promise<StoredDraw | undefined> {
  const draws = tx.selectFrom("lotteryDraws").selectAll();
  return draws.where("id", "=", id).forNoKeyUpdate().executeTakeFirst();
}

export async function readPrices(db: Sql): Promise<Prices> {
  const tables = await db.selectFrom("lotteryPrices").selectAll().execute();
  return new Map(tables.map((table) => [table.prizeMode, table]));
}

export function targetReturnOf(prices: Prices, mode: PrizeMode, kind: LotteryKind): number {
  const table = prices.get(mode);
  if (!table) throw new Error(`There is no price table for ${mode}`);
  return table[kind];
}

export async function* ticketIdsOf(db: Sql, drawId: bigint): AsyncGenerator<bigint[]> {
  const tickets = db.selectFrom("lotteryTickets").select("id").where("drawId", "=", drawId);
  for (let after: bigint | undefined = 0n; after !== undefined; ) {
    const rest = tickets.where("id", ">", after).orderBy("id").limit(IDS_PER_PAGE);
    const ids: bigint[] = (await rest.execute()).map((ticket) => ticket.id);
    yield ids;
    after = ids[IDS_PER_PAGE - 1];
  }
}
