import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { moment } from "./fields.ts";
import { numberProof, sentCode, smsRequest } from "./verification.ts";

const inbox = {
  access: "public",
  alwaysOpen: true,
  query: z.object({ to: z.string().max(254).optional() }),
  reply: z.object({
    messages: z.array(
      z.object({ id: z.string(), to: z.string(), text: z.string(), sentAt: moment }),
    ),
  }),
} as const;

export const readSandboxSms = endpoint({
  route: "GET /sandbox/sms",
  summary: "Demo mode: the newest 50 text messages, to one number or to all",
  ...inbox,
});

export const readSandboxEmail = endpoint({
  route: "GET /sandbox/email",
  summary: "Demo mode: the newest 50 e-mails, to one address or to all",
  ...inbox,
});

const signIn = {
  access: "public",
  alwaysOpen: true,
  quota: { per: "address", setting: "checks" },
} as const;

export const signInToSandbox = endpoint({
  route: "POST /sandbox/identity/social",
  summary: "Demo mode: an ID token for a pretend Google or Facebook account",
  ...signIn,
  body: z.object({
    provider: z.enum(["google", "facebook"]),
    name: z.string().trim().min(1).max(40),
  }),
  reply: z.object({ idToken: z.string() }),
});

export const sendSandboxPhoneCode = endpoint({
  route: "POST /sandbox/identity/sms",
  summary: "Demo mode: send the code that Firebase would send",
  ...signIn,
  body: smsRequest,
  reply: sentCode,
});

export const confirmSandboxPhoneCode = endpoint({
  route: "POST /sandbox/identity/phone",
  summary: "Demo mode: exchange that code for an ID token",
  ...signIn,
  body: numberProof.omit({ firebaseIdToken: true }),
  reply: z.object({ idToken: z.string() }),
});
