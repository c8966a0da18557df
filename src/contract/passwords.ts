import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { numberProof } from "./verification.ts";

const newPassword = z.object({
  newPassword: z.string().max(128),
  confirmNewPassword: z.string().max(128),
});

export type NewPassword = z.output<typeof newPassword>;

export const changePassword = endpoint({
  route: "PUT /wps/member/password",
  summary: "Change the password, with the old one or a forced change's grant. Other sessions end",
  access: "real-member",
  encrypted: true,
  alwaysOpen: true,
  quota: { limit: 10, minutes: 30, per: "caller" },
  body: newPassword.extend({
    oldPassword: z.string().max(128).optional(),
    passwordGrant: z.string().max(64).optional(),
  }),
});

export const setPasswordByPhone = endpoint({
  route: "PUT /wps/member/password/phone",
  summary: "Set a password, with a reset code sent to the member's number. Other sessions end",
  access: "real-member",
  encrypted: true,
  alwaysOpen: true,
  quota: { limit: 10, minutes: 30, per: "caller" },
  body: newPassword.extend(
    numberProof.pick({ verificationCode: true, firebaseIdToken: true }).shape,
  ),
});

export const resetPassword = endpoint({
  route: "PUT /wps/member/password/reset",
  summary: "Replace a forgotten password, with a reset code. Every session ends",
  access: "public",
  encrypted: true,
  alwaysOpen: true,
  quota: { per: "address", setting: "checks" },
  body: newPassword.extend(numberProof.shape),
  reply: z.object({ userName: z.string() }),
});
