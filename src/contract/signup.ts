import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { sessionInfo } from "./session.ts";
import { type RegisterFieldName, registerFieldName, registerSchema } from "./site-settings.ts";
import { numberProof } from "./verification.ts";

const field = z.string().max(254).optional();
type Fields = Record<RegisterFieldName, typeof field>;

const application = z.object({
  ...(Object.fromEntries(registerFieldName.options.map((name) => [name, field])) as Fields),
  ...numberProof.shape,
  birthday: z.string().max(32).meta({ format: "date" }),
  ageConfirmed: z.boolean(),
  termsAccepted: z.boolean(),
  acceptsMarketing: z.boolean().optional(),
  registerMethod: z.enum(["APP", "H5", "WEBCLIP", "PWA"]).default("H5"),
});

/** What every way of registering takes. */
export type Application = z.output<typeof application>;

const password = z.string().max(128);

const registration = {
  access: "public",
  encrypted: true,
  quota: { per: "address", setting: "signUps" },
  reply: sessionInfo,
} as const;

export const registerByUsername = endpoint({
  route: "PUT /wps/member/register",
  summary: "Register with a username and a password",
  ...registration,
  body: application.extend({ username: z.string().max(64), password, confirmPassword: password }),
});

export const activateAccount = endpoint({
  route: "PUT /wps/member/register/activate",
  summary: "Finish registering an account that an agent created, with the token of its link",
  ...registration,
  body: application.extend({
    activation: z.string().max(64),
    username: z.string().max(64),
    password,
    confirmPassword: password,
  }),
});

export const registerByMobile = endpoint({
  route: "PUT /wps/member/register/mobile",
  summary: "Register with a mobile number and its code",
  ...registration,
  body: application.extend({ password: password.optional(), confirmPassword: password.optional() }),
});

export const registerBySocial = endpoint({
  route: "PUT /wps/member/register/social",
  summary: "Register with the Firebase ID token of a Google or Facebook account",
  ...registration,
  body: application.extend({ socialIdToken: z.string().max(4096) }),
});

export const readRegisterSettings = endpoint({
  route: "GET /wps/member/register/settings",
  summary: "Which fields registration asks for, and their rules",
  access: "public",
  reply: registerSchema,
});

const check = { access: "public", quota: { per: "address", setting: "checks" } } as const;

export const checkUsername = endpoint({
  route: "GET /wps/member/register/username",
  summary: "Succeeds if a username is valid and free",
  ...check,
  query: z.object({ username: z.string().max(64) }),
});

export const checkEmail = endpoint({
  route: "POST /wps/member/register/email",
  summary: "Succeeds if an e-mail address is valid and free. The body may be form-encoded",
  ...check,
  body: z.object({ email: z.string().max(254) }),
});

export const checkAffiliateCode = endpoint({
  route: "GET /wps/agent/affiliate/check",
  summary: "Succeeds if an invitation code belongs to a member",
  ...check,
  query: z.object({ code: z.string().max(64) }),
});

export const createTrial = endpoint({
  route: "POST /wps/member/trial",
  summary:
    "Create a free-trial account, or find this device's unexpired one. Its key logs in once, within 60 seconds",
  access: "public",
  quota: { per: "address", setting: "signUps" },
  reply: z.object({ trialName: z.string(), trialKey: z.string() }),
});

export const logInToTrial = endpoint({
  route: "POST /wps/session/login/freeplay",
  summary: "Log in to a free-trial account",
  access: "public",
  quota: { per: "address", setting: "signUps" },
  body: z.object({ trialKey: z.string().max(64) }),
  reply: sessionInfo,
});
