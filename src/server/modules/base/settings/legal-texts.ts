import { type LegalText, legalTextSchema } from "#contract/site-settings";
import { DEFAULT_PRIVACY_NOTICE, DEFAULT_TERMS } from "./default-legal-texts.ts";
import { defineSection } from "./sections.ts";
import { type Section, type SettingsSource, settingsOf } from "./settings.ts";

export const termsSettings = defineSection("terms", legalTextSchema, () => ({
  version: "1",
  text: DEFAULT_TERMS,
  translations: {},
}));

export const privacySettings = defineSection("privacy", legalTextSchema, () => ({
  version: "1",
  text: DEFAULT_PRIVACY_NOTICE,
  translations: {},
}));

/** Whether the operator has replaced the text that a new site starts with. */
export function hasOwnText(platform: SettingsSource, section: Section<LegalText>): boolean {
  const wordsOf = ({ text }: LegalText): string => text.replace(/\s+/g, " ").trim();
  return wordsOf(settingsOf(platform, section)) !== wordsOf(section.defaults(platform.config));
}
