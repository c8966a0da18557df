import * as content from "#contract/content";
import * as languages from "#contract/languages";
import * as service from "#contract/service";
import { privacySettings, termsSettings } from "#modules/base/settings";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { countUnread, listContent, markRead } from "./announcements.ts";
import { listLanguages } from "./languages.ts";
import { readLegalPage } from "./legal-pages.ts";
import { liveModelsOf } from "./live-models.ts";
import { readStrings } from "./published-languages.ts";
import { serviceLinksOf } from "./service-links.ts";

export function mountContentRoutes(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(content.listAnnouncements, async ({ caller, query, language }) => ({
    list: await listContent(platform, caller, { ...query, language }),
  }));

  router.route(content.markAnnouncementRead, ({ caller, body }) =>
    markRead(platform, caller, BigInt(body.announcementId)),
  );

  router.route(content.countUnreadAnnouncements, async ({ caller }) => ({
    unReadCount: await countUnread(platform, caller),
  }));

  router.route(content.readAgreement, (call) => readLegalPage(platform, termsSettings, call));

  router.route(content.readPrivacyNotice, (call) => readLegalPage(platform, privacySettings, call));

  router.route(service.listServiceLinks, () => ({ list: serviceLinksOf(platform) }));

  router.route(service.listLiveModels, () => liveModelsOf(platform));

  router.route(languages.listLanguages, async () => ({ list: await listLanguages(db) }));

  router.route(languages.readStrings, async ({ query, request, reply }) => {
    const strings = await readStrings(platform, query.language);
    if (isRefusal(strings)) return strings;
    reply.headers({ "cache-control": "no-cache", etag: strings.tag });
    if (request.headers["if-none-match"] !== strings.tag) return strings;
    reply.code(304);
    return { messages: {} };
  });
}
