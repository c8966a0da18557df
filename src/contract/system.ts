import { z } from "zod";
import { BRAND_PICTURES, type BrandPicture } from "#maths/brand-pictures";
import { endpoint } from "./endpoint.ts";
import { installedLanguage } from "./languages.ts";
import { playerText } from "./player-text.ts";
import { sentServiceEntry } from "./service.ts";
import {
  brandSchema,
  flagsSchema,
  licenceSchema,
  registerSchema,
  resourceType,
  seoEntry,
  servicesSchema,
  templatesSchema,
} from "./site-settings.ts";

/** 0 normal, 1 maintenance, 2 region restricted. Maintenance wins. */
const systemStatus = z.literal([0, 1, 2]);
export type SystemStatus = z.output<typeof systemStatus>;

export const readStatus = endpoint({
  route: "GET /wps/system/status",
  summary: "What a page needs to know about the site",
  access: "public",
  alwaysOpen: true,
  reply: z.object({
    mode: z.enum(["demo", "live"]),
    currency: z.enum(["PHP", "USD", "EUR", "THB", "MYR"]),
    timeZone: z.string(),
    minimumAge: z.number(),
    /** For how long a new password or number pauses withdrawals. */
    withdrawalPauseHours: z.number(),
    status: systemStatus,
    /** Until a new live site opens, its status is 1 for all but staff and test accounts. */
    hasOpened: z.boolean(),
    maintenance: z.boolean(),
    /** Present from when maintenance is scheduled until it is turned off. */
    maintenanceNotice: z
      .object({
        startsAt: z.string().nullable(),
        expectedEnd: z.string().nullable(),
        message: z.string(),
      })
      .nullable(),
    regionRestriction: z.boolean(),
    /** The caller's own address. It is empty in the copy that comes with a page. */
    location: z.object({ ip: z.string() }),
    info: z.object({
      brand: brandSchema,
      licence: licenceSchema,
      whitelabel: flagsSchema,
      mobileTemplate: templatesSchema,
      register: registerSchema,
      services: servicesSchema,
      referral: z.object({ enabled: z.boolean(), popup: z.boolean() }),
      customerService: z.array(sentServiceEntry),
      languages: z.array(installedLanguage),
      merchantCode: z.string(),
      mainDomain: z.string().nullable(),
      domainRoute: z.array(z.string()),
      /** Whether /speed.html has anything to time. */
      speedTest: z.boolean(),
      imageCDNs: z.array(z.string()),
      paths: z.array(seoEntry.extend({ title: playerText, description: playerText })),
      resources: z.array(z.object({ resourceType, url: z.string() })),
      iosVersion: z.string(),
    }),
  }),
});

export const readWhiteLabel = endpoint({
  route: "GET /wps/system/whitelabel",
  summary: "The site's brand, flags, templates and links: the `info` of its status",
  access: "public",
  alwaysOpen: true,
  reply: readStatus.reply.shape.info,
});

export const readCountry = endpoint({
  route: "GET /wps/system/country",
  summary: "The caller's address, its country if known, and whether the site is closed to it",
  access: "public",
  alwaysOpen: true,
  reply: z.object({ ip: z.string(), country: z.string().nullable(), restricted: z.boolean() }),
});

export const readPayloadKey = endpoint({
  route: "GET /wps/session/key",
  summary: "The RSA public key for encrypted payloads, as Base64 SPKI",
  access: "public",
  alwaysOpen: true,
  reply: z.object({ publicKey: z.string() }),
});

export const readManifest = endpoint({
  route: "GET /manifest.webmanifest",
  summary: "The web app manifest, made from the brand settings",
  access: "public",
  alwaysOpen: true,
  produces: "application/manifest+json",
});

export const readBrandPicture = endpoint({
  route: "GET /brand/:picture",
  summary: "The favicon, a home-screen icon or the share card, made from the logo",
  access: "public",
  alwaysOpen: true,
  params: z.object({ picture: z.enum(Object.keys(BRAND_PICTURES) as BrandPicture[]) }),
  produces: "image/png",
});

export const readWebClip = endpoint({
  route: "GET /app.mobileconfig",
  summary: "An iOS profile that puts the site on the home screen",
  access: "public",
  query: z.object({ affiliateCode: z.string().trim().max(32).optional() }),
  produces: "application/x-apple-aspen-config",
});

export const readRobots = endpoint({
  route: "GET /robots.txt",
  summary: "What search engines may index: nothing, in demo mode",
  access: "public",
  alwaysOpen: true,
  produces: "text/plain",
});

export const ping = endpoint({
  route: "GET /wps/system/ping",
  summary: "An empty reply that the speed test may time from any of the site's domains",
  access: "public",
  alwaysOpen: true,
  produces: "text/plain",
});
