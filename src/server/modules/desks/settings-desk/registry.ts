import * as site from "#modules/base/settings";
import { maximumWinSettings, withholdingSettings } from "#modules/betting/wagers";
import { agentSettings, checkVipCeiling } from "#modules/business/agents";
import { cashierSettings } from "#modules/business/cashier";
import { checkRebateCap, offerCapSettings, vipSettings } from "#modules/business/club";
import { referralSettings } from "#modules/business/referrals";
import { alertSettings } from "#modules/desks/compliance";
import { harmSettings } from "#modules/desks/harm";
import { riskSettings } from "#modules/desks/risk";
import { deadlineSettings } from "#modules/people/alerts";
import { categorySettings } from "#modules/people/catalogue";
import { liveModelSettings, serviceLinkSettings } from "#modules/people/content";
import { identitySettings } from "#modules/people/identity";
import { protectionSettings } from "#modules/people/protection";
import { paceSettings } from "#modules/products/house-games";
import { sportsSettings } from "#modules/products/sports";

/** VIP rebates share their ceiling with what agents earn. */
const vipWithinCeiling: typeof vipSettings = {
  ...vipSettings,
  check: async (value, platform) =>
    vipSettings.check?.(value, platform) ??
    (await checkVipCeiling(platform, value.levels)) ??
    checkRebateCap(platform, value.levels),
};

const capsAboveRebates: typeof offerCapSettings = {
  ...offerCapSettings,
  check: (caps, platform) =>
    checkRebateCap(platform, site.settingsOf(platform, vipSettings).levels, caps),
};

/** Every section that staff edit. Its form is listed in the back office's settings/sections.ts. */
export const sections: site.Section<object>[] = [
  site.brandSettings,
  site.licenceSettings,
  site.templateSettings,
  site.seoSettings,
  site.flagSettings,
  site.registerSettings,
  site.eligibilitySettings,
  site.termsSettings,
  site.privacySettings,
  cashierSettings,
  site.downloadSettings,
  site.domainSettings,
  site.regionSettings,
  site.addressQuotaSettings,
  site.maintenanceSettings,
  serviceLinkSettings,
  liveModelSettings,
  categorySettings,
  paceSettings,
  maximumWinSettings,
  sportsSettings,
  identitySettings,
  protectionSettings,
  harmSettings,
  riskSettings,
  alertSettings,
  deadlineSettings,
  vipWithinCeiling,
  capsAboveRebates,
  withholdingSettings,
  referralSettings,
  agentSettings,
];
