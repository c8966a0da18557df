import { type Platform, perProcess } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

/** Throws unless the provider has accepted the message. `to` is in E.164. */
export type SmsSender = (message: { to: string; text: string }) => Promise<void>;

/** Throws unless the mail server has accepted the message. */
export type EmailSender = (message: { to: string; subject: string; text: string }) => Promise<void>;

export type Identity =
  { provider: "google" | "facebook"; subject: string } | { provider: "phone"; mobileNum: string };

/** Throws unless the token is genuine and recent. */
export type IdentityVerifier = (idToken: string, now: Date) => Promise<Identity>;

export interface Providers {
  sendSms?: SmsSender;
  sendEmail?: EmailSender;
  verifyIdToken?: IdentityVerifier;
}

export const providersOf = perProcess((): Providers => ({}));

export async function verifyIdentity(
  platform: Platform,
  idToken: string,
): Promise<Identity | Refusal> {
  const { verifyIdToken } = providersOf(platform);
  if (!verifyIdToken) return refuse("identity_refused");
  return verifyIdToken(idToken, platform.clock.now()).catch((error: Error) => {
    platform.log.warn({ cause: error.message }, "An ID token was refused");
    return refuse("identity_refused");
  });
}
