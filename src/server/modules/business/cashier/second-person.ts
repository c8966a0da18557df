import type { PayoutClosing } from "#contract/admin/payments";
import type { Approval, Threshold } from "#modules/base/approvals";
import { refuse } from "./refusals.ts";
import { secondApproverAbove } from "./settings.ts";

/** Payments share one amount, and each kind has a sum of its own. */
function paymentApproval(kind: string, sums: Threshold["sums"]): Approval {
  return {
    kind,
    threshold: { name: kind, amount: secondApproverAbove, sums },
    ownRefusal: refuse("payment_needs_second_person"),
  };
}

export const creditingByHand = paymentApproval("deposit", "all staff");
export const payingOut = paymentApproval("withdrawal", "all staff");
export const issuingVouchers = paymentApproval("vouchers", "each person");

/** Staff's word on a payout whose provider gives none. */
export const closingPayout: Approval<PayoutClosing> = {
  kind: "payout_closing",
  ownRefusal: refuse("payment_needs_second_person"),
};
