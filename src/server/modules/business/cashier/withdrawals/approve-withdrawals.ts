import type { WithdrawalStatus } from "#contract/withdrawals";
import { column } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { decideEach, type Results, type Selection } from "../decide-each.ts";
import type { Cashier } from "../desk.ts";
import { sendIfApproved } from "./send-payout.ts";
import { decideWithdrawal } from "./work-on-withdrawal.ts";

/** The answer does not wait for the provider, whose every call could take its whole time limit. */
export async function approveWithdrawals(
  platform: Platform,
  cashier: Cashier,
  selection: Selection,
): Promise<Results<WithdrawalStatus>> {
  const results = await decideEach(platform, selection, (payment) =>
    decideWithdrawal(platform, cashier, payment, { action: "approve" }),
  );
  const approved = results.list.filter(({ status }) => status === "approved");
  platform.background.run("send payouts", () => sendEach(platform, column(approved, "id")));
  return results;
}

/** What an outage or a shutdown leaves unsent goes with the next poll. */
async function sendEach(platform: Platform, ids: string[]): Promise<void> {
  for (const id of ids) {
    if (platform.background.stopping.aborted) return;
    if ((await sendIfApproved(platform, id))?.code === "payment_provider_unavailable") return;
  }
}
