export { mountSite } from "./routes.ts";
export {
  brandSettings,
  defineSection,
  eligibilitySettings,
  flagSettings,
  registerSettings,
  templateSettings,
  termsSettings,
} from "./sections.ts";
export { announceSiteChange, SITE_CHANGED, saveSettings, settingsOf } from "./settings.ts";
