import { type Generated, sql } from "kysely";
import type { Money } from "#maths/money";
import { column, type Json, type Sql, type Tx } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { Book, Freeze, Line, Pool, TransferKind, Wallet, WalletAccount } from "./rules.ts";

declare module "#platform/database/sql" {
  interface Tables {
    wallets: {
      memberId: bigint;
      book: Book;
      frozen: Generated<Freeze[]>;
      giftsBarredUntil: Date | null;
    } & Record<WalletAccount, Generated<Money>>;
    pools: { id: Generated<bigint>; name: string; book: Book; balance: Generated<Money> };
    transfers: TransferRow & { id: Generated<bigint>; createdAt: Date };
    entries: Omit<EntryRow, "transferNumber"> & { id: Generated<bigint>; transferId: bigint };
    holds: {
      reference: string;
      memberId: bigint;
      amount: Money;
      state: "open" | "settled" | "released";
    };
    retryKeys: {
      caller: string;
      key: string;
      fingerprint: string;
      answer: Json<unknown>;
      createdAt: Date;
    };
    roundKeys: { digest: bigint; roundId: bigint; balance: Money; mark: number; day: string };
  }
}

export interface TransferRow {
  book: Book;
  kind: TransferKind;
  reference: string;
  reason: string | null;
  author: string | null;
}

export interface EntryRow {
  /** The transfer's place among those saved together, from 1. */
  transferNumber: number;
  account: Line["account"];
  memberId: bigint | null;
  poolId: bigint | null;
  amount: bigint;
  balanceAfter: Money | null;
}

export async function openWallet(tx: Tx, memberId: bigint, book: Book): Promise<void> {
  await tx.insertInto("wallets").values({ memberId, book }).execute();
  await publish(tx, "wallet.opened", { memberId: String(memberId) });
}

/** For players who come from another platform, and so are no sign-ups. */
export async function openImportedWallets(tx: Tx, memberIds: bigint[]): Promise<void> {
  await sql`
    insert into wallets (member_id, book) select unnest(${memberIds}::bigint[]), 'real'`.execute(
    tx,
  );
}

export function readWallet(db: Sql, memberId: bigint): Promise<Wallet> {
  return db
    .selectFrom("wallets")
    .selectAll()
    .where("memberId", "=", memberId)
    .executeTakeFirstOrThrow();
}

/** Gives the id of the pool with this name, opening it if need be. */
export async function openPool(db: Sql, name: string, book: Book): Promise<bigint> {
  const pool = await db
    .insertInto("pools")
    .values({ name, book })
    .onConflict((conflict) => conflict.columns(["name", "book"]).doUpdateSet({ name }))
    .returning("id")
    .executeTakeFirstOrThrow();
  return pool.id;
}

const WALLET_LOCKS = { wait: sql`for no key update`, skip: sql`for no key update skip locked` };

// A statement of its own. Reads joined to it would see a snapshot from before the wait for the lock.
export async function lockWallets(
  tx: Tx,
  memberIds: bigint[],
  ifHeld: "wait" | "skip",
): Promise<Wallet[]> {
  const { rows } = await sql<Wallet>`
    select member_id, book, cash, bonus, held, debt, frozen, gifts_barred_until from wallets
    where member_id = any(${memberIds}::bigint[])
    order by member_id ${WALLET_LOCKS[ifHeld]}`.execute(tx);
  return rows;
}

export async function lockPools(tx: Tx, poolIds: bigint[]): Promise<Pool[]> {
  const { rows } = await sql<Pool>`
    select id, book, balance from pools
    where id = any(${poolIds}::bigint[])
    order by id
    for no key update`.execute(tx);
  return rows;
}

export async function saveTransfers(
  tx: Tx,
  now: Date,
  {
    transfers,
    entries,
    wallets,
  }: { transfers: TransferRow[]; entries: EntryRow[]; wallets: Wallet[] },
): Promise<void> {
  await sql`
    with numbered as materialized (
      select nextval('transfers_id_seq') as id, given.*
      from unnest(
        ${column(transfers, "book")}::text[],
        ${column(transfers, "kind")}::text[],
        ${column(transfers, "reference")}::text[],
        ${column(transfers, "reason")}::text[],
        ${column(transfers, "author")}::text[]
      ) with ordinality as given (book, kind, reference, reason, author, number)
    ), saved_transfers as (
      insert into transfers (id, book, kind, reference, reason, author, created_at)
      select id, book, kind, reference, reason, author, ${now} from numbered
    ), saved_entries as (
      insert into entries (transfer_id, account, member_id, pool_id, amount, balance_after)
      select numbered.id, account, member_id, pool_id, amount, balance_after
      from unnest(
        ${column(entries, "transferNumber")}::bigint[],
        ${column(entries, "account")}::text[],
        ${column(entries, "memberId")}::bigint[],
        ${column(entries, "poolId")}::bigint[],
        ${column(entries, "amount")}::bigint[],
        ${column(entries, "balanceAfter")}::bigint[]
      ) with ordinality as given (number, account, member_id, pool_id, amount, balance_after, place)
      join numbered using (number)
      order by place
    )
    update wallets
    set cash = given.cash, bonus = given.bonus, held = given.held, debt = given.debt
    from unnest(
      ${column(wallets, "memberId")}::bigint[],
      ${column(wallets, "cash")}::bigint[],
      ${column(wallets, "bonus")}::bigint[],
      ${column(wallets, "held")}::bigint[],
      ${column(wallets, "debt")}::bigint[]
    ) as given (member_id, cash, bonus, held, debt)
    where wallets.member_id = given.member_id`.execute(tx);
}

export async function savePools(tx: Tx, pools: Pool[]): Promise<void> {
  await sql`
    update pools set balance = given.balance
    from unnest(${column(pools, "id")}::bigint[], ${column(pools, "balance")}::bigint[])
      as given (id, balance)
    where pools.id = given.id`.execute(tx);
}
