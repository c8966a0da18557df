import { sql } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import type { readJackpot as readJackpotRoute } from "#contract/play";
import {
  JACKPOT_BASE,
  JACKPOT_SHARE,
  jackpotContribution,
  winsJackpot,
} from "#maths/games/slots/jackpot";
import { type Money, money, toDecimal, ZERO } from "#maths/money";
import { type Book, type LedgerCheck, openPool, readWallet } from "#modules/base/ledger";
import type { Batch, Bet } from "#modules/betting/wagers";
import type { Sql } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    jackpotWins: JackpotWin;
  }
}

interface JackpotWin {
  roundId: bigint;
  poolId: bigint;
  fromPool: Money;
  wonAt: Date;
}

export interface Jackpot {
  /** Moves the stake's share into the pool, and gives what the round wins: all of it, or zero. */
  enter(bet: Bet, roundId: bigint, ticket: number): Money;
  save(): Promise<void>;
}

const POOL_NAME = "slots jackpot";

/** Trial play has a pool of its own. */
export async function openJackpots(db: Sql): Promise<void> {
  await openPool(db, POOL_NAME, "real");
  await openPool(db, POOL_NAME, "trial");
}

/** Locks the pools that these bets feed. Their wallets must be locked already. */
export async function loadJackpot({ tx, books, now }: Batch, bets: Bet[]): Promise<Jackpot> {
  const bookOf = (bet: Bet): Book => books.wallet(bet.bettor.memberId).book;
  const pools = bets.length > 0 ? await findPools(tx, bets.map(bookOf)) : [];
  if (pools.length > 0) await books.lockPools(pools.map((pool) => pool.id));
  const wins: JackpotWin[] = [];

  function addToPool(poolId: bigint, roundId: bigint, amount: bigint): void {
    books.postCovered({
      kind: "jackpot",
      reference: `round:${roundId}`,
      lines: [
        { account: "jackpots", amount: -amount },
        { account: "pool", poolId, amount },
      ],
    });
  }

  return {
    enter(bet, roundId, ticket) {
      const poolId = pools.find((pool) => pool.book === bookOf(bet))?.id;
      if (poolId === undefined) throw new Error("The jackpot was not loaded for this bet");
      addToPool(poolId, roundId, jackpotContribution(bet.stake));
      if (!winsJackpot(ticket, bet.stake)) return ZERO;

      // The pool returns to the house, which pays the prize as part of the round's payout.
      const fromPool = books.pool(poolId).balance;
      addToPool(poolId, roundId, -fromPool);
      wins.push({ roundId, poolId, fromPool, wonAt: now });
      return money(JACKPOT_BASE + fromPool);
    },
    async save() {
      if (wins.length > 0) await tx.insertInto("jackpotWins").values(wins).execute();
    },
  };
}

function findPools(db: Sql, books: Book[]): Promise<{ id: bigint; book: Book; balance: Money }[]> {
  return db
    .selectFrom("pools")
    .select(["id", "book", "balance"])
    .where("name", "=", POOL_NAME)
    .where("book", "in", [...new Set(books)])
    .execute();
}

export async function readRealJackpot(db: Sql): Promise<Money> {
  const [pool] = await findPools(db, ["real"]);
  return money(JACKPOT_BASE + (pool?.balance ?? ZERO));
}

/** The jackpot that this member plays for. */
export async function readJackpot(
  db: Sql,
  memberId: bigint,
): Promise<ReplyOf<typeof readJackpotRoute>> {
  const { book } = await readWallet(db, memberId);
  const [pool] = await findPools(db, [book]);
  if (!pool) throw new Error("The jackpot has not been opened");
  const last = await db
    .selectFrom("jackpotWins")
    .select(["fromPool", "wonAt"])
    .where("poolId", "=", pool.id)
    .orderBy("roundId", "desc")
    .limit(1)
    .executeTakeFirst();
  return {
    amount: toDecimal(JACKPOT_BASE + pool.balance),
    lastWin: last
      ? { amount: toDecimal(JACKPOT_BASE + last.fromPool), wonAt: last.wonAt.toISOString() }
      : null,
  };
}

/** Each pool must hold its share of every stake that drew a ticket, less what was won from it. */
export const jackpotsMatchRounds: LedgerCheck = sql`
  with fed as (
    select book,
      sum(stake * ${JACKPOT_SHARE.numerator}::bigint / ${JACKPOT_SHARE.denominator}::bigint) as total
    from rounds where outcome ->> 'jackpotTicket' is not null group by book
  ), won as (
    select pool_id as id, sum(from_pool) as total from jackpot_wins group by pool_id
  )
  select format('the %s jackpot, against its stakes and wins,', book) as subject,
    balance as found, (coalesce(fed.total, 0) - coalesce(won.total, 0))::bigint as expected
  from pools left join fed using (book) left join won using (id)
  where name = ${POOL_NAME}`;

export async function hasWonJackpot(db: Sql, roundId: bigint): Promise<boolean> {
  const wins = db.selectFrom("jackpotWins").select("roundId").where("roundId", "=", roundId);
  return (await wins.executeTakeFirst()) !== undefined;
}
