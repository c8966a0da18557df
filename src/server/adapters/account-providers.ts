import { z } from "zod";
import type { OutsideServices } from "#contract/site-settings";
import type { Providers } from "#modules/base/codes";
import { type Config, type Environment, readEnvironment } from "#platform/config";
import type { Platform } from "#platform/platform";
import { firebaseProject } from "./firebase.ts";
import { sandboxVerifier } from "./sandbox/identity.ts";
import { sandboxSender } from "./sandbox/messages.ts";
import { gatewaySender } from "./sms-gateway.ts";
import { smtpSender } from "./smtp.ts";
import { twilioSender } from "./twilio.ts";

const TIME_RULE = "must be from 100 to 15000";
const settings = z.object({
  PROVIDER_TIMEOUT_MS: z.coerce
    .number(TIME_RULE)
    .int(TIME_RULE)
    .min(100, TIME_RULE)
    .max(15_000, TIME_RULE)
    .default(10_000),
});

export function providerTimeLimit(environment: Environment): number {
  return readEnvironment(settings, environment).PROVIDER_TIMEOUT_MS;
}

/** The real adapters that are configured, and what stands behind each service. */
export function readAccountSettings({ environment, mode }: Config): {
  real: Providers;
  services: OutsideServices;
} {
  const timeLimit = providerTimeLimit(environment);
  const sendSms = twilioSender(environment, timeLimit) ?? gatewaySender(environment, timeLimit);
  const sendEmail = smtpSender(environment, timeLimit);
  const firebase = firebaseProject(environment, timeLimit);
  const fallback = mode === "demo" ? "sandbox" : "none";
  return {
    real: { sendSms, sendEmail, verifyIdToken: firebase?.verify },
    services: {
      sms: sendSms ? "real" : fallback,
      email: sendEmail ? "real" : fallback,
      identity: firebase ? "real" : fallback,
      firebase: firebase?.browserConfig ?? null,
    },
  };
}

/** The real adapter where one is configured. Otherwise a sandbox in demo mode, and nothing in live. */
export function chooseAccountProviders(platform: Platform): {
  providers: Providers;
  services: OutsideServices;
} {
  const { real, services } = readAccountSettings(platform.config);
  if (platform.config.mode !== "demo") return { providers: real, services };
  const providers = {
    sendSms: real.sendSms ?? sandboxSender(platform, "sms"),
    sendEmail: real.sendEmail ?? sandboxSender(platform, "email"),
    verifyIdToken: real.verifyIdToken ?? sandboxVerifier(platform),
  };
  return { providers, services };
}
