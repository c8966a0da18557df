import { z } from "zod";
import { translationsOf } from "./languages.ts";

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, "must be a colour like #6a17c9");

export const brandSchema = z.object({
  name: z.string().trim().min(1).max(24),
  logoUrl: z.string().max(500).nullable(),
  colours: z.object({
    background: colour,
    surface: colour,
    text: colour,
    muted: colour,
    primary: colour,
    accent: colour,
  }),
});

export const flagsSchema = z.object({
  /** Registration by username. */
  USERNAMEREG3: z.boolean(),
  /** Registration by mobile number. */
  MOBILENUMREG3: z.boolean(),
  /** An SMS check of the number given with a username. */
  REGMOBVERF3: z.boolean(),
  /** A password is asked for when registering by mobile number. */
  MOBILENUMPASSREG3: z.boolean(),
  /** Login by mobile number and SMS code. */
  MOBILELOGIN3: z.boolean(),
  FACEBOOKLOGIN3: z.boolean(),
  GOOGLELOGIN3: z.boolean(),
  /** SMS codes sent by Firebase. */
  FIREBASESMS3: z.boolean(),
  /** The free trial. */
  FREEPLAY3: z.boolean(),
  /** Live chat. */
  CBS3: z.boolean(),
  /** Live-model banners. */
  LIVEMODEL3: z.boolean(),
  COCKFIGHT3: z.boolean(),
});

export type Flags = z.output<typeof flagsSchema>;

/** "1" picks the new layout of the member centre or the deposit page, and "0" the base one. */
export const templatesSchema = z.object({
  mem_cen: z.enum(["0", "1"]),
  dep_func: z.enum(["0", "1"]),
});

export const eligibilitySchema = z.object({ minimumAge: z.literal([18, 21]) });

/** The terms, or the privacy notice. */
export const legalTextSchema = z.object({
  version: z.string().trim().min(1).max(40),
  /** Markdown. */
  text: z.string().min(1).max(50_000),
  translations: translationsOf(z.object({ text: z.string().trim().max(50_000) })),
});

export type LegalText = z.output<typeof legalTextSchema>;

export const registerFieldName = z.enum([
  "mobileNum",
  "email",
  "nickname",
  "payeeName",
  "idNumber",
  "paymentPassword",
  "facebook",
  "whatsapp",
  "line",
  "wechat",
  "zalo",
  "qqNum",
  "affiliateCode",
]);

export type RegisterFieldName = z.output<typeof registerFieldName>;

function isPattern(source: string): boolean {
  try {
    new RegExp(source, "u");
    return true;
  } catch {
    return false;
  }
}

export const regularExpression = z
  .string()
  .max(200)
  .refine(isPattern, "must be a regular expression");

const fieldRule = z.object({
  enabled: z.boolean(),
  required: z.boolean(),
  /** Must match the whole value. */
  pattern: regularExpression.nullable(),
  /** Shown when the pattern fails. Null picks the string table's own. */
  message: z.string().min(1).max(200).nullable(),
});

/** On top of the fixed rules. */
const credentialRule = fieldRule.pick({ pattern: true, message: true }).optional();

export const registerSchema = z.object({
  defaultMethod: z.enum(["username", "mobile"]),
  /** The countries whose numbers are accepted. The first is assumed. */
  dialingCodes: z
    .array(z.string().regex(/^[1-9]\d{0,2}$/))
    .min(1)
    .max(20),
  fields: z.record(registerFieldName, fieldRule),
  usernameRule: credentialRule,
  passwordRule: credentialRule,
});

const adapterKind = z.enum(["real", "sandbox", "none"]);

export const servicesSchema = z.object({
  sms: adapterKind,
  email: adapterKind,
  identity: adapterKind,
  /** What the browser needs to open Firebase. None of it is secret. */
  firebase: z
    .object({ projectId: z.string(), apiKey: z.string(), authDomain: z.string() })
    .nullable(),
});

export type OutsideServices = z.output<typeof servicesSchema>;

const instant = z.iso.datetime({ offset: true, error: "must be a time like 2026-12-31T02:00:00Z" });

export const maintenanceSchema = z.object({
  on: z.boolean(),
  /** With `on`, the site closes at this time. Null closes it at once. */
  startsAt: instant.nullable(),
  /** Shown to players. The site reopens only when `on` is turned off. */
  expectedEnd: instant.nullable(),
  /** Empty picks the string table's own. */
  message: z.string().trim().max(300),
  translations: translationsOf(z.object({ message: z.string().trim().max(300) })),
});

const countryCode = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{2}$/, "must be a two-letter country code like PH");

export const regionSchema = z.object({
  /** "allow" admits only the listed countries, and "block" all but them. */
  rule: z.enum(["off", "allow", "block"]),
  countries: z.array(countryCode).max(250),
});

const httpsUrl = z
  .string()
  .trim()
  .max(500)
  .pipe(z.url({ protocol: /^https$/, error: "must be a link that starts with https://" }));

/** Shown at the foot of the player's site. A site has a licence once `number` is filled in. */
export const licenceSchema = z.object({
  /** The company that the licence names. */
  holder: z.string().trim().max(120),
  regulator: z.string().trim().max(120),
  number: z.string().trim().max(60),
  /** Where a player can check it. */
  url: httpsUrl.nullable(),
});

export const resourceType = z.enum(["IOS", "MOBILECONFIG", "Android"]);

export const downloadsSchema = z.object({
  /** The operator's own apps: at most one link of each type. */
  links: z.array(z.object({ resourceType, url: httpsUrl })).max(3),
  /** Offers a generated iOS web clip when there is no MOBILECONFIG link. */
  webClip: z.boolean(),
  /** The oldest iOS that the operator's own app runs on. */
  iosVersion: z.string().trim().min(1).max(12),
});

/** Reads "Example.com", "https://example.com/" and the like as "https://example.com". */
const origin = z
  .string()
  .trim()
  .max(200)
  .overwrite((text) => (text.includes("://") ? text : `https://${text}`))
  .toLowerCase()
  .overwrite((text) => text.replace(/\/+$/, ""))
  .regex(
    /^(https:\/\/[a-z0-9-]+(\.[a-z0-9-]+)+|http:\/\/(localhost|127\.0\.0\.1))(:\d{1,5})?$/,
    "must be a domain like play.example.com",
  );

export const domainsSchema = z.object({
  /** Where canonical links and shared cards point. Null means PUBLIC_URL. */
  mainDomain: origin.nullable(),
  /** The site's domains, which /speed.html times. */
  domains: z.array(origin).max(12),
  /** Mirrors of this site's /art and /uploads, asked for under /<MERCHANT CODE>. */
  imageCDNs: z.array(origin).max(8),
  merchantCode: z
    .string()
    .trim()
    .regex(/^[A-Za-z0-9_-]{1,32}$/, "must be 1 to 32 letters, digits, dashes or underscores"),
});

/** `{brand}` in any text stands for the brand's name. */
export const seoEntry = z.object({
  path: z
    .string()
    .trim()
    .max(100)
    .regex(/^\/m\/[\w\-./]+$/, "must be a page's path like /m/slot-games"),
  title: z.string().trim().min(1).max(80),
  keywords: z.string().trim().max(200),
  description: z.string().trim().min(1).max(320),
});

export type SeoEntry = z.output<typeof seoEntry>;

/** A page with no entry takes the keywords and description of /m/home. */
export const seoSchema = z.object({ paths: z.array(seoEntry).min(1).max(30) });

const addressLimit = z.number().int().min(10).max(10_000_000);

export const addressQuotasSchema = z.object({
  requests: addressLimit,
  failedLogins: addressLimit,
  signUps: addressLimit,
  codes: addressLimit,
  recoveries: addressLimit,
  checks: addressLimit,
});
