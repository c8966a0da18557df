import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  deposit_method_unknown: {
    status: 422,
    field: "method",
    message: "This deposit method is not available.",
  },
  deposit_below_minimum: {
    status: 422,
    field: "amount",
    message: "The minimum deposit is {limit}.",
  },
  deposit_above_maximum: {
    status: 422,
    field: "amount",
    message: "The maximum deposit is {limit}.",
  },
  deposit_not_found: { status: 404, message: "There is no such deposit." },
  payment_amount_differs: {
    status: 409,
    field: "amount",
    message: "The payment of {paid} differs from the deposit of {expected}.",
  },
});
