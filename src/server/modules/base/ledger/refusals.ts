import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  insufficient_balance: { status: 422, message: "Your balance of {balance} is not enough." },
  pool_too_small: { status: 422, message: "The pool holds only {balance}." },
  retry_key_reused: {
    status: 409,
    field: "Idempotency-Key",
    message:
      "An earlier try with other details had already gone through, so this one was not taken. Check it before you send another.",
  },
  withdrawals_frozen: {
    status: 403,
    message: "Withdrawals are paused on this account. Please contact customer service.",
  },
  bonuses_frozen: {
    status: 403,
    message: "Bonuses are paused on this account. Please contact customer service.",
  },
  transfers_frozen: {
    status: 403,
    message: "Transfers are paused on this account. Please contact customer service.",
  },
  gifts_barred: { status: 403, message: "This account cannot receive bonuses or transfers now." },
  hold_closed: { status: 409, message: "This money is no longer held." },
  amount_empty: { status: 400, message: "Enter an amount." },
  amount_negative: { status: 400, message: "The {name} cannot be negative." },
  amount_zero: { status: 400, message: "The {name} must be more than zero." },
  amount_misplaced_separator: {
    status: 400,
    message: "The {name} has a misplaced comma or space. Write it like 1,000.50.",
  },
  amount_too_many_decimals: { status: 400, message: "The {name} can have at most two decimals." },
  amount_too_large: { status: 400, message: "The {name} can have at most 10 whole digits." },
  amount_not_a_number: {
    status: 400,
    message: "The {name} must be a plain number, like 100 or 1,000.50.",
  },
});

export function insufficientBalance(balance: bigint) {
  return refuse("insufficient_balance", { balance });
}

export function withdrawalsFrozen() {
  return refuse("withdrawals_frozen");
}
