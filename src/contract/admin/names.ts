// What staff call things, on the screens and in the files that they bring and export.
import type { Category } from "#maths/categories";

/** As the back office shows them, and so as staff write them in a file. */
export const categoryNames: Record<Category, string> = {
  RNG: "Slots",
  LIVE: "Live",
  YB: "YB",
  FISH: "Fishing",
  BINGO: "Bingo",
  ELOTT: "E-Lotto",
  LOTT: "Lottery",
  COCKFIGHT: "Cockfight",
  SPORTS: "Sports",
  PVP: "Poker",
};

export function gameTypeName(type: string): string {
  return categoryNames[type as Category] ?? type;
}

const accountNames: Record<string, string> = {
  cash: "Players' cash",
  bonus: "Players' bonus money",
  held: "Held for withdrawals",
  debt: "Players' debts",
  pool: "Pools",
  payments: "House: payments in and out",
  fees: "House: payment fees",
  stakes: "House: stakes",
  open_stakes: "House: stakes of open bets",
  payouts: "House: payouts",
  jackpots: "House: jackpot funding",
  poker_chips: "House: poker chips issued",
  rake: "House: poker rake",
  tax_withheld: "Tax withheld from prizes",
  bonuses: "House: bonuses",
  commissions: "House: agents' commissions",
  adjustments: "House: adjustments",
  opening_balances: "House: opening balances",
  total: "Total",
};

export function accountName(account: string): string {
  return accountNames[account] ?? account;
}

export const drawStateNames = {
  open: "Open",
  waiting: "Needs its result",
  settling: "Settling",
  settled: "Settled",
  refunding: "Refunding",
  cancelled: "Cancelled",
};
