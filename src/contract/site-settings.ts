import { z } from "zod";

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

export const termsSchema = z.object({
  version: z.string().trim().min(1).max(40),
  /** Markdown. */
  text: z.string().min(1).max(50_000),
});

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

export const registerSchema = z.object({
  defaultMethod: z.enum(["username", "mobile"]),
  /** The countries whose numbers are accepted. The first is assumed. */
  dialingCodes: z
    .array(z.string().regex(/^[1-9]\d{0,2}$/))
    .min(1)
    .max(20),
  fields: z.record(registerFieldName, fieldRule),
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
