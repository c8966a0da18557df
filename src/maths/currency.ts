import { showAmount } from "./money.ts";

/** The currencies that a site may run in. Each has two decimals. */
export const currencies = {
  PHP: { symbol: "₱", locale: "en-PH" },
  USD: { symbol: "$", locale: "en-US" },
  EUR: { symbol: "€", locale: "en-IE" },
  THB: { symbol: "฿", locale: "en-TH" },
  MYR: { symbol: "RM", locale: "en-MY" },
} as const;

export type Currency = keyof typeof currencies;

/** Puts the symbol between the sign and the digits: -₱5.00. */
export function withSymbol(shownAmount: string, currency: Currency): string {
  return shownAmount.replace(/^-?/, (sign) => sign + currencies[currency].symbol);
}

export function showMoney(amount: bigint, currency: Currency): string {
  return withSymbol(showAmount(amount), currency);
}
