import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { AmountProblem } from "#maths/typed-amount";

/** What to tell a player whose typed amount `readTypedAmount` would not take. */
export const amountProblems: Record<AmountProblem, MessageDescriptor> = {
  empty: msg`Enter an amount.`,
  negative: msg`The amount cannot be negative.`,
  zero: msg`The amount must be more than zero.`,
  misplaced_separator: msg`A comma or space is out of place. Write it like 1,000.50.`,
  too_many_decimals: msg`Use at most two decimals.`,
  too_large: msg`That amount is too large.`,
  not_a_number: msg`Use a plain number, like 100 or 1,000.50.`,
};
