import { type Generated, sql } from "kysely";
import {
  JACKPOT_BASE,
  JACKPOT_SHARE,
  jackpotContribution,
  winsJackpot,
} from "#maths/games/slots/jackpot";
import { type Money, money, ZERO } from "#maths/money";
import {
  type Audit,
  type Book,
  type LedgerCheck,
  openBooks,
  openPool,
  type Tally,
  type Transfer,
  totalOf,
} from "#modules/base/ledger";
import { allRounds, type Batch, type Bet } from "#modules/betting/wagers";
import type { Sql, Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

declare module "#platform/database/sql" {
  interface Tables {
    jackpotWins: JackpotWin & { isVoided: Generated<boolean> };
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

  return {
    enter(bet, roundId, ticket) {
      const poolId = pools.find((pool) => pool.book === bookOf(bet))?.id;
      if (poolId === undefined) throw new Error("The jackpot was not loaded for this bet");
      books.postCovered(intoPool(poolId, roundId, jackpotContribution(bet.stake)));
      if (!winsJackpot(ticket, bet.stake)) return ZERO;

      // The pool returns to the house, which pays the prize as part of the round's payout.
      const fromPool = books.pool(poolId).balance;
      books.postCovered(intoPool(poolId, roundId, -fromPool));
      wins.push({ roundId, poolId, fromPool, wonAt: now });
      return money(JACKPOT_BASE + fromPool);
    },
    async save() {
      if (wins.length > 0) await tx.insertInto("jackpotWins").values(wins).execute();
    },
  };
}

function intoPool(poolId: bigint, roundId: bigint, amount: bigint): Transfer {
  return {
    kind: "jackpot",
    reference: `round:${roundId}`,
    lines: [
      { account: "jackpots", amount: -amount },
      { account: "pool", poolId, amount },
    ],
  };
}

export function findPools(
  db: Sql,
  books: Book[],
): Promise<{ id: bigint; book: Book; balance: Money }[]> {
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

/** Each pool must hold its share of every stake that drew a ticket, less what was won from it. */
const jackpotsMatchRounds: LedgerCheck = sql`
  with won as (
    select pool_id as id, sum(from_pool) as total from jackpot_wins where not is_voided group by pool_id
  )
  select format('the %s jackpot, against its stakes and wins,', book) as subject, balance as found,
    ${totalOf("jackpot shares", sql`book::text`)} - coalesce(won.total, 0) as expected
  from pools left join won using (id)
  where name = ${POOL_NAME}`;

const sharesFed: Tally = {
  source: allRounds,
  count: (rounds) => sql`
    select 'jackpot shares', book::text,
      sum(stake * ${JACKPOT_SHARE.numerator}::bigint / ${JACKPOT_SHARE.denominator}::bigint)
    from ${rounds} as own where outcome ->> 'jackpotTicket' is not null group by book`,
};

export const jackpotsAudit: Audit = { tallies: [sharesFed], checks: [jackpotsMatchRounds] };

/** If a voided round won the jackpot, gives the pool back what it took. Its wallet must be locked. */
export async function voidJackpotWin({ clock }: Platform, tx: Tx, roundId: bigint): Promise<void> {
  const win = await tx
    .updateTable("jackpotWins")
    .set({ isVoided: true })
    .where("roundId", "=", roundId)
    .where("isVoided", "=", false)
    .returningAll()
    .executeTakeFirst();
  if (!win) return;
  const books = await openBooks(tx, [], clock);
  await books.lockPools([win.poolId]);
  books.postCovered(intoPool(win.poolId, roundId, win.fromPool));
  await books.save();
}
