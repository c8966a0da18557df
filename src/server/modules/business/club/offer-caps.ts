import { offerCapsSchema } from "#contract/tax-settings";
import { defineDatedSection, figuresAt, settingsOf } from "#modules/base/settings";
import { dayOf } from "#platform/calendar";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import type { Levels } from "./settings.ts";

const refuse = defineRefusals({
  cashback_above_cap: {
    status: 422,
    field: "terms.percent",
    message: "Cashback is capped at {cap}% of net losses. See Settings, Caps on offers.",
  },
  rebate_above_cap: {
    status: 422,
    message: "The VIP level {name} gives a rebate of {rate}%, above the cap of {cap}% of turnover.",
  },
});

export const offerCapSettings = defineDatedSection("offerCaps", offerCapsSchema, {
  cashbackPercent: 15,
  turnoverPercent: 1.5,
});

export function checkCashbackCap(platform: Platform, percent: number): Refusal | undefined {
  const cap = figuresAt(platform, offerCapSettings, platform.clock.now()).cashbackPercent;
  return percent > cap ? refuse("cashback_above_cap", { cap }) : undefined;
}

/** A rebate has no end, so it must also fit the caps that are still to come. */
export function checkRebateCap(
  platform: Platform,
  levels: Levels,
  { periods } = settingsOf(platform, offerCapSettings),
): Refusal | undefined {
  const today = dayOf(platform.clock.now(), platform.config.timeZone);
  const present = periods.findLastIndex(({ from }) => from <= today);
  const cap = Math.min(...periods.slice(Math.max(present, 0)).map((caps) => caps.turnoverPercent));
  for (const { name, rebates } of levels) {
    const rate = Math.max(...Object.values(rebates));
    if (rate > cap) return refuse("rebate_above_cap", { name, rate, cap });
  }
  return undefined;
}
