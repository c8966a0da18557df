import type { Currency } from "#maths/currency";
import type { Money } from "#maths/money";
import { type AmountProblem, readTypedAmount } from "#maths/typed-amount";

/** Why a value cannot be read. It finishes a sentence that starts with the value. */
export class Unreadable {
  constructor(readonly problem: string) {}
}

const INVISIBLE_MARKS = /[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** Exports put an apostrophe before what a spreadsheet would run as a formula. */
const FORMULA_ESCAPE = /^' ?(?=[=+\-@＝＋－＠])/;
const DECIMAL_COMMA = /^(\D*)(\d+|\d{1,3}(?:[. ]\d{3})+),(\d{1,2})(\D*)$/;
const EXPONENT = /^[\d.,]+e[+-]?\d+$/i;
const YES = ["yes", "y", "true", "t", "1", "on", "oo", "enabled", "✓", "✔"];
const NO = ["no", "n", "false", "f", "0", "off", "hindi", "disabled"];

const amountProblems: Record<AmountProblem, string> = {
  empty: "is not an amount",
  not_a_number: "is not an amount",
  negative: "must be more than zero",
  zero: "must be more than zero",
  too_large: "is too large",
  misplaced_separator: "has a separator out of place; write it like 1000.50",
  too_many_decimals: "has more than two decimals; write a thousand as 1000 and one as 1.00",
};

export function cleanCell(cell: string): string {
  const visible = cell.normalize("NFC").replace(INVISIBLE_MARKS, "");
  return visible
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(FORMULA_ESCAPE, "");
}

/** A title or a code as it is compared: no case, spaces, punctuation or note in brackets. */
export function foldLabel(label: string): string {
  const plain = label.normalize("NFKC").toLowerCase();
  return plain.replace(/\(.*?\)|[^\p{L}\p{N}]/gu, "");
}

export function readYesOrNo(cell: string): boolean | Unreadable {
  const word = cell.toLowerCase();
  if (YES.includes(word)) return true;
  return NO.includes(word) ? false : new Unreadable("must be yes or no");
}

export function readWholeNumber(cell: string, largest: number): number | Unreadable {
  const match = /^\+?(\d+|\d{1,3}(?:[, ]\d{3})+)(?:[.,]00?)?$/.exec(cell.normalize("NFKC"));
  const value = Number(match?.[1]?.replace(/\D/g, ""));
  return value <= largest
    ? value
    : new Unreadable(`must be a whole number from 0 to ${largest}, like 1200`);
}

/** Money has two decimals, so a comma before one or two last digits can only be a decimal mark. */
export function readAmountCell(cell: string, currency: Currency): Money | Unreadable {
  if (EXPONENT.test(cell)) {
    return new Unreadable("may have been rounded by its exponent; format the column as a number");
  }
  const [, before, whole, fraction, after] = DECIMAL_COMMA.exec(cell) ?? [];
  const pointed = whole ? `${before}${whole.replace(/\D/g, "")}.${fraction}${after}` : cell;
  const typed = readTypedAmount(pointed, currency);
  return typed.ok ? typed.amount : new Unreadable(amountProblems[typed.problem]);
}
