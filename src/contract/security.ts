import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { moment, pageOf, pageQuery, recordId } from "./fields.ts";
import { numberProof } from "./verification.ts";

const question = z.enum(["pet", "street", "school", "nickname", "job", "friend"]);
export type SecurityQuestion = z.output<typeof question>;

const answer = z.object({ question, answer: z.string().max(100) });
export type SecurityAnswer = z.output<typeof answer>;

const secret = z.string().max(128);
/** From the security check. */
const grant = z.string().max(64);

const change = {
  access: "real-member",
  encrypted: true,
  alwaysOpen: true,
  quota: { limit: 10, minutes: 30, per: "caller" },
} as const;

export const readSecurityConfig = endpoint({
  route: "GET /wps/member/securityConfig",
  summary: "Which protections the member has set up",
  access: "real-member",
  alwaysOpen: true,
  reply: z.object({
    hasPassword: z.boolean(),
    hasPaymentPassword: z.boolean(),
    hasVerifiedMobile: z.boolean(),
    hasVerifiedEmail: z.boolean(),
    questions: z.array(question),
  }),
});

const ownerProof = numberProof
  .pick({ verificationCode: true, firebaseIdToken: true })
  .extend({ loginPassword: secret.optional() });

export type OwnerProof = z.output<typeof ownerProof>;

export const passSecurityCheck = endpoint({
  route: "POST /wps/member/securityCheck",
  summary: "Trade the login password or a security code for a grant: one change in 10 minutes",
  leadsToWithdrawal: true,
  ...change,
  body: ownerProof,
  reply: z.object({ grant: z.string() }),
});

const paymentPasswordChange = z.object({
  newPassword: secret,
  confirmNewPassword: secret,
  oldPassword: secret.optional(),
  grant: grant.optional(),
});

export type PaymentPasswordChange = z.output<typeof paymentPasswordChange>;

export const savePaymentPassword = endpoint({
  route: "PUT /wps/member/paymentPassword",
  summary: "Set the payment password with a grant, or replace it with the old one or an SMS grant",
  leadsToWithdrawal: true,
  ...change,
  body: paymentPasswordChange,
});

export const saveMobile = endpoint({
  route: "PUT /wps/member/info/mobile",
  summary: "Bind or change the mobile number, with a grant and a bind code sent to the new number",
  ...change,
  body: numberProof.extend({ grant }),
});

export const saveSecurityAnswers = endpoint({
  route: "PUT /wps/member/securityQuestions",
  summary: "Replace the two security questions and their answers",
  ...change,
  body: z.object({ grant, answers: z.array(answer).length(2) }),
});

const device = z.object({
  id: z.string(),
  userAgent: z.string(),
  address: z.string(),
  lastActiveAt: moment,
  isCurrent: z.boolean(),
  isLoggedIn: z.boolean(),
  isRemembered: z.boolean(),
});

export type KnownDevice = z.output<typeof device>;

export const listDevices = endpoint({
  route: "GET /wps/member/devices",
  summary: "The 100 latest devices that are logged in or remember the login",
  access: "real-member",
  alwaysOpen: true,
  poll: true,
  reply: z.object({ list: z.array(device) }),
});

export const endDevice = endpoint({
  route: "DELETE /wps/member/devices/:id",
  summary: "End a device's sessions and its remembered login",
  access: "real-member",
  alwaysOpen: true,
  params: z.object({ id: recordId }),
});

export const endAllDevices = endpoint({
  route: "DELETE /wps/member/devices",
  summary: "Sign out everywhere, this device included",
  access: "real-member",
  alwaysOpen: true,
});

const login = z.object({
  id: z.string(),
  method: z.enum(["password", "remembered", "sms", "firebase", "registration", "trial"]),
  succeeded: z.boolean(),
  address: z.string(),
  userAgent: z.string(),
  createdAt: moment,
});

export type Login = z.output<typeof login>;

export const listLogins = endpoint({
  route: "GET /wps/member/logins",
  summary: "Attempts to log in to the account, newest first",
  access: "real-member",
  alwaysOpen: true,
  query: pageQuery,
  reply: pageOf(login),
});
