import { agentSettings, checkVipCeiling } from "#modules/agents";
import { cashierSettings } from "#modules/cashier";
import { categorySettings } from "#modules/catalog";
import { alertSettings } from "#modules/compliance";
import { liveModelSettings, serviceLinkSettings } from "#modules/content";
import { paceSettings } from "#modules/games";
import { identitySettings } from "#modules/kyc";
import { referralSettings, vipSettings } from "#modules/promotions";
import { protectionSettings } from "#modules/protection";
import * as site from "#modules/site";
import { sportsSettings } from "#modules/sports";
import { maximumWinSettings } from "#modules/wagers";

/** VIP rebates share their ceiling with what agents earn. */
const vipWithinCeiling: typeof vipSettings = {
  ...vipSettings,
  check: (value, platform) =>
    vipSettings.check?.(value, platform) ?? checkVipCeiling(platform, value.levels),
};

/** Every section that staff edit. Its form is listed in the back office's settings/sections.ts. */
export const sections: site.Section<object>[] = [
  site.brandSettings,
  site.templateSettings,
  site.seoSettings,
  site.flagSettings,
  site.registerSettings,
  site.eligibilitySettings,
  site.termsSettings,
  cashierSettings,
  site.downloadSettings,
  site.domainSettings,
  site.regionSettings,
  site.maintenanceSettings,
  serviceLinkSettings,
  liveModelSettings,
  categorySettings,
  paceSettings,
  maximumWinSettings,
  sportsSettings,
  identitySettings,
  protectionSettings,
  alertSettings,
  vipWithinCeiling,
  referralSettings,
  agentSettings,
];
