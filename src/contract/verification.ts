import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { moment } from "./fields.ts";

const typedNumber = {
  mobileNum: z.string().max(32).optional(),
  /** Another name for mobileNum. */
  mobileNo: z.string().max(32).optional(),
  countryDialingCode: z.union([z.string().max(6), z.number()]).optional(),
};

/** A number with its SMS code, or a Firebase token that holds the number. */
export const numberProof = z.object({
  ...typedNumber,
  verificationCode: z.string().max(16).optional(),
  firebaseIdToken: z.string().max(4096).optional(),
});

export type NumberProof = z.output<typeof numberProof>;

export const sentCode = z.object({
  /** When another code may be asked for. */
  expirationTime: moment,
  /** The same as a wait, for phones whose clock is wrong. */
  secondsLeft: z.number(),
  recipient: z.string(),
});

export type SentCode = z.output<typeof sentCode>;

export const createBotCheck = endpoint({
  route: "GET /wps/verification/challenge",
  summary: "An ALTCHA challenge to solve before an SMS. It works once, for 5 minutes",
  access: "public",
  alwaysOpen: true,
  quota: { per: "address", setting: "checks" },
  reply: z.object({
    algorithm: z.string(),
    challenge: z.string(),
    maxnumber: z.number(),
    salt: z.string(),
    signature: z.string(),
  }),
});

export const smsRequest = z.object({ ...typedNumber, altcha: z.string().max(1024).optional() });

const smsPurpose = z.enum(["login", "register", "reset", "security", "bind"]);
export type SmsPurpose = z.output<typeof smsPurpose>;

export const sendSmsCode = endpoint({
  route: "POST /wps/verification/sms/noLogin",
  summary: "Send a code by SMS. The answer is the same whether or not the number has an account",
  access: "public",
  alwaysOpen: true,
  quota: { per: "address", setting: "codes" },
  body: smsRequest.extend({ purpose: smsPurpose.default("login") }),
  reply: sentCode,
});

export const sendRegistrationCode = endpoint({
  route: "POST /wps/verification/sms/register",
  summary: "Send a registration code by SMS",
  access: "public",
  quota: { per: "address", setting: "codes" },
  body: smsRequest,
  reply: sentCode,
});

export const sendEmailCode = endpoint({
  route: "POST /wps/verification/email",
  summary: "Send a code to the e-mail address that the member wants to use",
  access: "real-member",
  quota: { limit: 10, minutes: 60, per: "caller" },
  body: z.object({ email: z.string().max(254) }),
  reply: sentCode,
});

export const confirmEmail = endpoint({
  route: "POST /wps/verification/email/confirm",
  summary: "Make an address the member's verified e-mail, with the code that was sent to it",
  access: "real-member",
  body: z.object({ email: z.string().max(254), verificationCode: z.string().max(16) }),
});
