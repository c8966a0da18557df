import type { FastifyRequest } from "fastify";
import type { ReplyOf } from "#contract/endpoint";
import type { OutsideServices } from "#contract/site-settings";
import type { readStatus } from "#contract/system";
import { inLanguage } from "#maths/in-language";
import {
  brandSettings,
  domainSettings,
  downloadSettings,
  eligibilitySettings,
  flagSettings,
  hasOpened,
  isUnderMaintenance,
  licenceSettings,
  maintenanceSettings,
  registerSettings,
  seoSettings,
  settingsOf,
  templateSettings,
} from "#modules/base/settings";
import { cashierSettings } from "#modules/business/cashier";
import { referralSettings } from "#modules/business/referrals";
import { listLanguages, serviceLinksOf } from "#modules/people/content";
import { originOf } from "#platform/http/call";
import { languageOf } from "#platform/http/caller-language";
import type { Platform } from "#platform/platform";
import { isRegionRestricted, systemStatusOf } from "./gates.ts";

type Status = ReplyOf<typeof readStatus>;

export async function describeSite(
  platform: Platform,
  services: OutsideServices,
  request: FastifyRequest,
): Promise<Status> {
  const { mode, currency, timeZone } = platform.config;
  const { language } = languageOf(platform, request);
  const maintenance = inLanguage(settingsOf(platform, maintenanceSettings), language);
  const { on: isPlanned, startsAt, expectedEnd, message } = maintenance;
  const isOverdue = expectedEnd !== null && new Date(expectedEnd) <= platform.clock.now();
  return {
    mode,
    currency,
    timeZone,
    minimumAge: settingsOf(platform, eligibilitySettings).minimumAge,
    withdrawalPauseHours: settingsOf(platform, cashierSettings).pauseHours,
    status: await systemStatusOf(platform, request),
    hasOpened: hasOpened(platform),
    maintenance: isUnderMaintenance(platform),
    maintenanceNotice: isPlanned
      ? { startsAt, message, expectedEnd: isOverdue ? null : expectedEnd }
      : null,
    regionRestriction: isRegionRestricted(platform, request),
    location: { ip: originOf(request).address },
    info: await infoOf(platform, services),
  };
}

async function infoOf(platform: Platform, services: OutsideServices): Promise<Status["info"]> {
  const { domains, mainDomain, imageCDNs, merchantCode } = settingsOf(platform, domainSettings);
  return {
    brand: settingsOf(platform, brandSettings),
    licence: settingsOf(platform, licenceSettings),
    whitelabel: settingsOf(platform, flagSettings),
    mobileTemplate: settingsOf(platform, templateSettings),
    register: settingsOf(platform, registerSettings),
    services,
    referral: settingsOf(platform, referralSettings),
    customerService: serviceLinksOf(platform),
    languages: await listLanguages(platform.db),
    merchantCode,
    mainDomain,
    domainRoute: domains,
    speedTest: domains.length > 0 || platform.config.mode === "demo",
    imageCDNs,
    paths: seoTextOf(platform),
    resources: resourcesOf(platform),
    iosVersion: settingsOf(platform, downloadSettings).iosVersion,
  };
}

export function seoTextOf(platform: Platform): Status["info"]["paths"] {
  const { name } = settingsOf(platform, brandSettings);
  const fill = (text: string): string => text.replaceAll("{brand}", () => name);
  return settingsOf(platform, seoSettings).paths.map(({ path, title, keywords, description }) => ({
    path,
    title: fill(title),
    keywords: fill(keywords),
    description: fill(description),
  }));
}

function resourcesOf(platform: Platform): Status["info"]["resources"] {
  const { links, webClip } = settingsOf(platform, downloadSettings);
  const hasOwnProfile = links.some((link) => link.resourceType === "MOBILECONFIG");
  if (!webClip || hasOwnProfile) return links;
  return [...links, { resourceType: "MOBILECONFIG", url: "/app.mobileconfig" }];
}
