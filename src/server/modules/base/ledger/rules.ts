import { type Money, money, smallerOf, sumOf, ZERO } from "#maths/money";

/** Trial credits are a book of their own, and no transfer crosses between the two. */
export type Book = "real" | "trial";

export type WalletAccount = "cash" | "bonus" | "held" | "debt";

/** House accounts have entries but no stored balance, so no bet waits on a shared row. */
export type HouseAccount =
  | "stakes"
  | "open_stakes"
  | "payouts"
  | "jackpots"
  | "poker_chips"
  | "rake"
  | "tax_withheld"
  | "payments"
  | "fees"
  | "bonuses"
  | "commissions"
  | "adjustments"
  | "opening_balances"
  | "trial_credits";

/** What staff can stop on one wallet, each by itself. */
export type Freeze = "withdrawals" | "bonuses" | "transfers";

/** Debt is zero or negative. */
export type Wallet = {
  memberId: bigint;
  book: Book;
  frozen: Freeze[];
  giftsBarredUntil: Date | null;
} & Record<WalletAccount, Money>;

export interface Pool {
  id: bigint;
  book: Book;
  balance: Money;
}

/** One side of a transfer. A positive amount adds to the account. */
export type Line =
  | { account: WalletAccount; memberId: bigint; amount: bigint }
  | { account: "pool"; poolId: bigint; amount: bigint }
  | { account: HouseAccount; amount: bigint };

export type TransferKind =
  | "deposit"
  | "opening_balance"
  | "round"
  | "stake"
  | "settlement"
  | "refund"
  | "jackpot"
  | "tax"
  | "poker"
  | "hold"
  | "hold_settled"
  | "hold_released"
  | "withdrawal_reversed"
  | "bonus"
  | "bonus_forfeited"
  | "commission"
  | "transfer"
  | "trial_credits"
  | "reversal"
  | "correction";

export type Transfer = { reference: string; lines: Line[] } & (
  | { kind: Exclude<TransferKind, "correction" | "reversal"> }
  // Only these may take back money that is already spent, which books a debt.
  | { kind: "correction" | "reversal"; reason: string; author: string }
);

export function spendable(wallet: Pick<Wallet, "cash" | "bonus">): Money {
  return money(wallet.cash + wallet.bonus);
}

/** The lines that move a cash shortfall into debt, or repay a debt from cash. */
export function debtLines(wallet: Wallet, lines: Line[], mayBorrow: boolean): Line[] {
  const { memberId } = wallet;
  const cashLines = lines.filter((line) => line.account === "cash" && line.memberId === memberId);
  const cashAfter = sumOf([wallet.cash, ...cashLines.map((line) => line.amount)]);
  const shortfall = mayBorrow ? cashAfter : ZERO;
  const towardsDebt = cashAfter < 0n ? shortfall : smallerOf(cashAfter, money(-wallet.debt));
  if (towardsDebt === 0n) return [];

  return [
    { account: "cash", memberId, amount: -towardsDebt },
    { account: "debt", memberId, amount: towardsDebt },
  ];
}
