import { expect, test } from "vitest";
import { numberOf } from "#maths/typed-number";

test.each([
  ["0", 0],
  ["1 000", 1_000],
  ["php 500", 500],
  ["₱1,000.00", 1_000],
  [".25 %", 0.25],
])("%j is read as %d", (typed, number) => {
  expect(numberOf(typed)).toBe(number);
});

test.each(["", "0,05", "1,00", "1e3", "-5", "0.125"])("%j is not guessed at", (typed) => {
  expect(numberOf(typed)).toBeNaN();
});
