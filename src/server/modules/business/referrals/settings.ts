import { referralSchema } from "#contract/promotions";
import { defineSection } from "#modules/base/settings";

export const referralSettings = defineSection("referrals", referralSchema, ({ mode }) => ({
  enabled: mode === "demo",
  popup: mode === "demo",
  reward: 50,
  deposits: 500,
  validBets: 2_000,
}));
