import { z } from "zod";
import { wholePesos } from "#maths/money";
import { defineSection, settingsOf } from "#modules/base/settings";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";

export const maximumWinSettings = defineSection(
  "maximumWin",
  z.object({ amount: z.number().int().min(1_000).max(1_000_000_000) }),
  () => ({ amount: 1_000_000 }),
);

const refuse = defineRefusals({
  over_maximum_win: {
    status: 422,
    field: "stake",
    message: "This bet could pay more than the maximum win of {limit}. Lower the stake.",
  },
});

/** Refuses a bet by the most that it could pay, so that no win is ever cut short. */
export function checkMaximumWin(platform: Platform, largestPayout: bigint): Refusal | undefined {
  const limit = wholePesos(settingsOf(platform, maximumWinSettings).amount);
  return largestPayout > limit ? refuse("over_maximum_win", { limit }) : undefined;
}
