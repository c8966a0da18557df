import type { LegalPage } from "#contract/content";
import type { LegalText } from "#contract/site-settings";
import { hasOwnText, type Section, settingsOf } from "#modules/base/settings";
import type { CallerLanguage } from "#platform/http/caller-language";
import { renderMarkdown } from "#platform/markdown";
import type { Platform } from "#platform/platform";

/** The string table has only the starting text, which must never stand in for an operator's own. */
export function readLegalPage(
  platform: Platform,
  section: Section<LegalText>,
  { language, translate }: CallerLanguage,
): LegalPage {
  const { version, text, translations } = settingsOf(platform, section);
  const fallback = hasOwnText(platform, section) ? text : translate(text.trim());
  return { version, html: renderMarkdown(translations[language]?.text || fallback) };
}
