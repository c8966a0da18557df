import { type Currency, currencies, withSymbol } from "#maths/currency";
import { pesos, showAmount, showExactAmount } from "#maths/money";

/** A decimal string from the API, or ledger units. */
type Amount = string | bigint;

export interface Format {
  symbol: string;
  /** ₱1,234.50, rounded down to the centavo. */
  money(amount: Amount): string;
  /** With every decimal that the ledger holds. */
  exactMoney(amount: Amount): string;
  /** With a plus or a minus. */
  signedMoney(amount: Amount): string;
  /** Dates and times are the site's, wherever the device is. */
  date(moment: string): string;
  time(moment: string): string;
  dateTime(moment: string): string;
}

function unitsOf(amount: Amount): bigint {
  return typeof amount === "string" ? pesos(amount) : amount;
}

export function formatFor(
  { currency, timeZone }: { currency: Currency; timeZone: string },
  language = "en",
): Format {
  const locale = language === "en" ? currencies[currency].locale : language;
  const money = (amount: Amount): string => withSymbol(showAmount(unitsOf(amount)), currency);
  const shownAs = (options: Intl.DateTimeFormatOptions) => (moment: string) =>
    new Date(moment).toLocaleString(locale, { ...options, timeZone });

  return {
    symbol: currencies[currency].symbol,
    money,
    exactMoney: (amount) => withSymbol(showExactAmount(unitsOf(amount)), currency),
    signedMoney: (amount) => (unitsOf(amount) > 0n ? `+${money(amount)}` : money(amount)),
    date: shownAs({ dateStyle: "medium" }),
    time: shownAs({ timeStyle: "short" }),
    dateTime: shownAs({ dateStyle: "medium", timeStyle: "short" }),
  };
}
