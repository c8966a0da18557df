import * as content from "#contract/content";
import * as languages from "#contract/languages";
import * as service from "#contract/service";
import type { LegalText } from "#contract/site-settings";
import { privacySettings, type Section, settingsOf, termsSettings } from "#modules/base/settings";
import type { Router } from "#platform/http/router";
import { renderMarkdown } from "#platform/markdown";
import type { Platform } from "#platform/platform";
import { countUnread, listContent, markRead } from "./announcements.ts";
import { listLanguages, readStrings } from "./languages.ts";
import { liveModelsOf } from "./live-models.ts";
import { serviceLinksOf } from "./service-links.ts";

export function mountContentRoutes(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(content.listAnnouncements, async ({ caller, query }) => ({
    list: await listContent(platform, caller, query),
  }));

  router.route(content.markAnnouncementRead, ({ caller, body }) =>
    markRead(platform, caller, BigInt(body.announcementId)),
  );

  router.route(content.countUnreadAnnouncements, async ({ caller }) => ({
    unReadCount: await countUnread(platform, caller),
  }));

  function render(section: Section<LegalText>): content.LegalPage {
    const { version, text } = settingsOf(platform, section);
    return { version, html: renderMarkdown(text) };
  }

  router.route(content.readAgreement, () => render(termsSettings));

  router.route(content.readPrivacyNotice, () => render(privacySettings));

  router.route(service.listServiceLinks, () => ({ list: serviceLinksOf(platform) }));

  router.route(service.listLiveModels, () => liveModelsOf(platform));

  router.route(languages.listLanguages, async () => ({ list: await listLanguages(db) }));

  router.route(languages.readStrings, ({ query }) => readStrings(db, query.language));
}
