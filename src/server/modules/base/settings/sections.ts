import type { z } from "zod";
import {
  brandSchema,
  eligibilitySchema,
  flagsSchema,
  licenceSchema,
  registerSchema,
  templatesSchema,
} from "#contract/site-settings";
import { DEFAULT_BRAND_NAME } from "#maths/brand-pictures";
import type { Config } from "#platform/config";
import { defineRefusals } from "#platform/refusal";
import { checkFlags } from "./services.ts";
import type { Section } from "./settings.ts";

export function defineSection<Value extends object>(
  name: string,
  schema: z.ZodType<Value>,
  defaults: (config: Config) => NoInfer<Value>,
  check?: Section<Value>["check"],
): Section<Value> {
  return { name, schema, defaults, check };
}

export const brandSettings = defineSection("brand", brandSchema, () => ({
  name: DEFAULT_BRAND_NAME,
  logoUrl: null,
  colours: {
    background: "#0b0817",
    surface: "#19132e",
    text: "#f6f2ff",
    muted: "#a9a1c4",
    primary: "#6a17c9",
    accent: "#f5c451",
  },
}));

const refuse = defineRefusals({
  licence_incomplete: {
    status: 422,
    message: "A licence needs its holder, its regulator and its number.",
  },
});

export const licenceSettings = defineSection(
  "licence",
  licenceSchema,
  () => ({ holder: "", regulator: "", number: "", url: null }),
  (licence) => {
    if (!Object.values(licence).some(Boolean)) return undefined;
    const empty = (["holder", "regulator", "number"] as const).find((field) => !licence[field]);
    return empty && refuse("licence_incomplete").at(empty);
  },
);

/** Demo mode has every flag on. Live mode starts with only those that need no outside service. */
export const flagSettings = defineSection(
  "flags",
  flagsSchema,
  ({ mode }) => {
    const isDemo = mode === "demo";
    return {
      USERNAMEREG3: true,
      MOBILENUMREG3: isDemo,
      REGMOBVERF3: isDemo,
      MOBILENUMPASSREG3: true,
      MOBILELOGIN3: isDemo,
      FACEBOOKLOGIN3: isDemo,
      GOOGLELOGIN3: isDemo,
      FIREBASESMS3: isDemo,
      FREEPLAY3: true,
      CBS3: true,
      LIVEMODEL3: isDemo,
      COCKFIGHT3: isDemo,
    };
  },
  checkFlags,
);

export const templateSettings = defineSection("templates", templatesSchema, () => ({
  mem_cen: "1" as const,
  dep_func: "1" as const,
}));

export const eligibilitySettings = defineSection("eligibility", eligibilitySchema, () => ({
  minimumAge: 21 as const,
}));

const optional = { enabled: true, required: false, pattern: null, message: null };
const hidden = { ...optional, enabled: false, pattern: ".{1,64}" };

export const registerSettings = defineSection("register", registerSchema, () => ({
  defaultMethod: "username" as const,
  dialingCodes: ["63"],
  usernameRule: { pattern: null, message: null },
  passwordRule: { pattern: null, message: null },
  fields: {
    mobileNum: optional,
    affiliateCode: optional,
    email: { ...hidden, pattern: null },
    nickname: { ...hidden, pattern: ".{1,24}" },
    payeeName: { ...hidden, pattern: "\\p{L}[\\p{L}\\p{M} .,'’\\-]{1,99}" },
    idNumber: { ...hidden, pattern: "[A-Za-z0-9 \\-]{4,32}" },
    paymentPassword: { ...hidden, pattern: "\\d{6}" },
    facebook: hidden,
    whatsapp: hidden,
    line: hidden,
    wechat: hidden,
    zalo: hidden,
    qqNum: hidden,
  },
}));
