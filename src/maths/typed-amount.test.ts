import { expect, test } from "vitest";
import { readTypedAmount } from "./typed-amount.ts";

test.each([
  ["1,000", 100_000_000n],
  ["₱1,000.50", 100_050_000n],
  ["P500", 50_000_000n],
  ["php 500", 50_000_000n],
  ["1 000", 100_000_000n],
  ["1\u00a0000", 100_000_000n],
  [" 500 pesos ", 50_000_000n],
  ["５００", 50_000_000n],
  [".5", 50_000n],
])("%j is read as meant", (typed, amount) => {
  expect(readTypedAmount(typed)).toEqual({ ok: true, amount });
});

test.each([
  ["1,00", "misplaced_separator"],
  ["1e3", "not_a_number"],
  ["-5", "negative"],
  ["100.005", "too_many_decimals"],
  ["0.00", "zero"],
  ["₱", "empty"],
  ["12345678901", "too_large"],
])("%j is refused as %s", (typed, problem) => {
  expect(readTypedAmount(typed)).toEqual({ ok: false, problem });
});
