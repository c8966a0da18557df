export { defineDatedSection, figuresAt } from "./dated.ts";
export { hasOwnText, privacySettings, termsSettings } from "./legal-texts.ts";
export { isUnderMaintenance } from "./maintenance.ts";
export { mountSettings, requireAdaptersForFlags } from "./mount.ts";
export {
  hasOpened,
  holdsPass,
  issuePass,
  isTestAccount,
  letTestAccountIn,
  openingSettings,
  siteNotOpen,
} from "./opening.ts";
export {
  brandSettings,
  defineSection,
  eligibilitySettings,
  flagSettings,
  licenceSettings,
  registerSettings,
  templateSettings,
} from "./sections.ts";
export {
  announceSiteChange,
  loadSettings,
  type Section,
  type SettingsSource,
  SITE_CHANGED,
  saveSettings,
  settingsOf,
  settingsStamp,
  settingsVersion,
} from "./settings.ts";
export {
  addressQuotaSettings,
  domainSettings,
  downloadSettings,
  maintenanceSettings,
  regionSettings,
  seoSettings,
} from "./system-sections.ts";
