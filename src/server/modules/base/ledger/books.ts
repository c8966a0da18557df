import { type Money, money, sumOf } from "#maths/money";
import type { Clock } from "#platform/clock";
import { type Tx, together } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";
import { checkFreezes, checkGifts } from "./freezes.ts";
import { publishTotals } from "./publish-totals.ts";
import { insufficientBalance, refuse } from "./refusals.ts";
import { type Book, debtLines, type Line, type Pool, type Transfer, type Wallet } from "./rules.ts";
import * as store from "./store.ts";

/**
 * Locks the members' wallets until the transaction ends. Take this lock before changing anything
 * that a bet reads: seeds, limits, status or bonus. The order everywhere is round or draw,
 * wallets, then pools and caps.
 */
export async function openBooks(
  tx: Tx,
  memberIds: bigint[],
  clock: Clock,
  ifHeld: "wait" | "skip" = "wait",
): Promise<Books> {
  const wallets = await store.lockWallets(tx, memberIds, ifHeld);
  // Read after the wait, so that time never runs backwards in a member's history.
  return new Books(tx, clock.now(), wallets);
}

/** Locked wallets and pools. Transfers are posted in memory, then saved together. */
export class Books {
  readonly #wallets: Map<bigint, Wallet>;
  readonly #pools = new Map<bigint, Pool>();
  #transfers: store.TransferRow[] = [];
  #entries: store.EntryRow[] = [];

  constructor(
    readonly tx: Tx,
    readonly now: Date,
    wallets: Wallet[],
  ) {
    this.#wallets = new Map(wallets.map((wallet) => [wallet.memberId, wallet]));
  }

  /** False for a wallet that was skipped, because another transaction holds it. */
  has(memberId: bigint): boolean {
    return this.#wallets.has(memberId);
  }

  wallet(memberId: bigint): Readonly<Wallet> {
    return locked(this.#wallets, memberId);
  }

  pool(poolId: bigint): Readonly<Pool> {
    return locked(this.#pools, poolId);
  }

  async lockPools(poolIds: bigint[]): Promise<void> {
    const unlocked = poolIds.filter((id) => !this.#pools.has(id));
    for (const pool of await store.lockPools(this.tx, unlocked)) this.#pools.set(pool.id, pool);
  }

  /** Applies a whole transfer, or refuses it and changes nothing. */
  post(transfer: Transfer): Refusal | undefined {
    const given = transfer.lines.filter((line) => line.amount !== 0n);
    if (given.length === 0) return undefined;
    if (sumOf(given.map((line) => line.amount)) !== 0n) {
      throw new Error(`The transfer ${transfer.reference} does not sum to zero`);
    }
    const book = this.#bookOf(transfer);
    const wallets = this.#walletsIn(given);
    const lines = this.#withDebtLines(wallets, given, "reason" in transfer);
    const refusal =
      checkFreezes(transfer.kind, wallets) ??
      checkGifts(transfer, wallets, this.now) ??
      this.#findOverdraft(lines);
    if (refusal) return refusal;

    const { kind, reference } = transfer;
    const { reason = null, author = null } = "reason" in transfer ? transfer : {};
    this.#transfers.push({ book, kind, reference, reason, author });
    for (const line of lines) this.#apply(line);
    return undefined;
  }

  /** Posts a transfer that the caller knows to be covered, so a refusal is a bug. */
  postCovered(transfer: Transfer): void {
    if (this.post(transfer)) throw new Error(`The transfer ${transfer.reference} is not covered`);
  }

  /** Writes what was posted, and gives the members whose balances it moved. */
  async save(): Promise<bigint[]> {
    const transfers = this.#transfers;
    const entries = this.#entries;
    if (transfers.length === 0) return [];
    this.#transfers = [];
    this.#entries = [];

    const moved = new Set(entries.map((entry) => entry.memberId));
    const wallets = [...this.#wallets.values()].filter((wallet) => moved.has(wallet.memberId));
    await together([
      store.saveTransfers(this.tx, this.now, { transfers, entries, wallets }),
      publishTotals(this.tx, this.now, transfers, entries),
      this.#pools.size > 0 && store.savePools(this.tx, [...this.#pools.values()]),
    ]);
    return wallets.map((wallet) => wallet.memberId);
  }

  #bookOf({ lines, reference }: Transfer): Book {
    const books = new Set<Book>();
    for (const line of lines) {
      if ("memberId" in line) books.add(this.wallet(line.memberId).book);
      if ("poolId" in line) books.add(this.pool(line.poolId).book);
    }
    const [book, otherBook] = books;
    if (!book || otherBook) throw new Error(`The transfer ${reference} must be in one book`);
    return book;
  }

  #withDebtLines(wallets: Wallet[], lines: Line[], mayBorrow: boolean): Line[] {
    const extra = wallets.flatMap((wallet) => debtLines(wallet, lines, mayBorrow));
    // Borrowing comes before the debit that needs it, so no running balance is ever negative.
    const borrowing = extra.filter((line) => line.account === "cash" && line.amount > 0n);
    return [...borrowing, ...lines, ...extra.filter((line) => !borrowing.includes(line))];
  }

  #walletsIn(lines: Line[]): Wallet[] {
    const ofMembers = lines.filter((line) => "memberId" in line);
    return [...new Set(ofMembers.map((line) => this.wallet(line.memberId)))];
  }

  /** Lines apply in order, so a stake must be covered before its payout arrives. */
  #findOverdraft(lines: Line[]): Refusal | undefined {
    const running = new Map<string, bigint>();
    for (const line of lines) {
      const balance = this.#balanceOf(line);
      if (balance === null || line.account === "debt") continue;
      const account = accountName(line);
      const after = (running.get(account) ?? balance) + line.amount;
      if (after < 0n) return overdraft(line, balance);
      running.set(account, after);
    }
    return undefined;
  }

  #balanceOf(line: Line): Money | null {
    if ("memberId" in line) return this.wallet(line.memberId)[line.account];
    return "poolId" in line ? this.pool(line.poolId).balance : null;
  }

  #apply(line: Line): void {
    const balanceAfter = money((this.#balanceOf(line) ?? 0n) + line.amount);
    if ("memberId" in line) locked(this.#wallets, line.memberId)[line.account] = balanceAfter;
    if ("poolId" in line) locked(this.#pools, line.poolId).balance = balanceAfter;
    this.#entries.push({
      transferNumber: this.#transfers.length,
      account: line.account,
      memberId: "memberId" in line ? line.memberId : null,
      poolId: "poolId" in line ? line.poolId : null,
      amount: line.amount,
      balanceAfter: this.#balanceOf(line),
    });
  }
}

function locked<Account>(accounts: Map<bigint, Account>, id: bigint): Account {
  const account = accounts.get(id);
  if (!account) throw new Error(`The account ${id} is not locked in these books`);
  return account;
}

function accountName(line: Line): string {
  if ("memberId" in line) return `${line.account} ${line.memberId}`;
  return "poolId" in line ? `pool ${line.poolId}` : line.account;
}

function overdraft(line: Line, balance: Money): Refusal {
  return line.account === "pool"
    ? refuse("pool_too_small", { balance })
    : insufficientBalance(balance);
}
