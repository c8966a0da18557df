import { cashierSchema } from "#contract/admin/payment-setup";
import { type Money, pesos } from "#maths/money";
import { defineSection, settingsOf } from "#modules/base/settings";
import type { Platform } from "#platform/platform";

export const cashierSettings = defineSection("cashier", cashierSchema, () => ({
  dailyAmount: "500000.00",
  dailyCount: 5,
  pauseHours: 24,
  mayCancel: true,
  secondApproverAbove: "50000.00",
  autoApprove: false,
  autoApproveUpTo: "2000.00",
  autoApproveAfterDays: 7,
  autoApproveKnownAccountsOnly: true,
  shiftStarts: [6, 14, 22],
}));

export function secondApproverAbove(platform: Platform): Money {
  return pesos(settingsOf(platform, cashierSettings).secondApproverAbove);
}
