import { type ServiceEntry, serviceLinksSchema } from "#contract/service";
import { phrase } from "#maths/phrases";
import { encodeServicePath } from "#maths/service-path";
import { defineSection, settingsOf } from "#modules/base/settings";
import type { Platform } from "#platform/platform";
import { hashToken } from "#platform/tokens";

const sandboxLinks: ServiceEntry[] = [
  { title: "Telegram", type: "1", path: "/sandbox/contact/telegram" },
  { title: phrase("Affiliate service"), type: "2", path: "/sandbox/contact/affiliate" },
  { title: "WhatsApp", type: "4", path: "/sandbox/contact/whatsapp" },
];

export const serviceLinkSettings = defineSection(
  "serviceLinks",
  serviceLinksSchema,
  ({ mode }) => ({
    links: mode === "demo" ? sandboxLinks : [],
  }),
);

export function serviceLinksOf(platform: Platform): ServiceEntry[] {
  return settingsOf(platform, serviceLinkSettings).links.map((link) => ({
    ...link,
    path: encodeServicePath(link.path, hashToken(link.path).slice(0, 8)),
  }));
}
