import { harmSchema } from "#contract/harm";
import { defineSection } from "#modules/base/settings";

export const harmSettings = defineSection("harm", harmSchema, () => ({
  enabled: true,
  chasingDeposits: 3,
  risingTimes: 3,
  longNights: 3,
  failedDeposits: 5,
  cancelledWithdrawals: 3,
  smallestAmount: 1_000,
}));
