import { type Currency, currencies } from "./currency.ts";
import { type Money, pesos } from "./money.ts";

export type AmountProblem =
  | "empty"
  | "negative"
  | "zero"
  | "misplaced_separator"
  | "too_many_decimals"
  | "too_large"
  | "not_a_number";

export type TypedAmount = { ok: true; amount: Money } | { ok: false; problem: AmountProblem };

const MOST_WHOLE_DIGITS = 10;
const INVISIBLE_MARKS = /[\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const PESO_WORDS = ["pesos", "peso", "p"];

/**
 * Reads an amount as people type it: "1,000", "₱1,000.50", "P500", "php 500", "1 000".
 * Whatever could mean two things is refused with its reason, never rounded or guessed.
 */
export function readTypedAmount(typed: string, currency: Currency = "PHP"): TypedAmount {
  const plain = typed.normalize("NFKC").replace(INVISIBLE_MARKS, "").trim().toLowerCase();
  const digits = withoutCurrency(plain, currency);
  if (digits === "") return { ok: false, problem: "empty" };
  if (/^[-−–]/.test(digits)) return { ok: false, problem: "negative" };

  const match = /^([\d, ]*)(?:\.(\d*))?$/.exec(digits);
  if (!match || !/\d/.test(digits)) return { ok: false, problem: "not_a_number" };
  const [, grouped = "", fraction = ""] = match;
  if (!isWellGrouped(grouped)) return { ok: false, problem: "misplaced_separator" };
  if (fraction.length > 2) return { ok: false, problem: "too_many_decimals" };

  const whole = grouped.replace(/[, ]/g, "").replace(/^0+/, "");
  if (whole.length > MOST_WHOLE_DIGITS) return { ok: false, problem: "too_large" };
  const amount = pesos(`${whole || "0"}.${fraction || "0"}`);
  return amount > 0n ? { ok: true, amount } : { ok: false, problem: "zero" };
}

function withoutCurrency(text: string, currency: Currency): string {
  const words = currency === "PHP" ? PESO_WORDS : [];
  const marks = [currency, currencies[currency].symbol, ...words].map((mark) => mark.toLowerCase());
  const before = marks.find((mark) => text.startsWith(mark));
  if (before) return text.slice(before.length).trim();
  const after = marks.find((mark) => text.endsWith(mark));
  return after ? text.slice(0, -after.length).trim() : text;
}

function isWellGrouped(whole: string): boolean {
  return /^\d*$/.test(whole) || /^[1-9]\d{0,2}((,\d{3})+|( \d{3})+)$/.test(whole);
}
