import { z } from "zod";
import type { OutsideServices } from "#contract/site-settings";
import type { Providers } from "#modules/base/codes";
import { type Environment, readEnvironment } from "#platform/config";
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

/** The real adapter where one is configured. Otherwise a sandbox in demo mode, and nothing in live. */
export function chooseAccountProviders(platform: Platform): {
  providers: Providers;
  services: OutsideServices;
} {
  const { environment, mode } = platform.config;
  const timeLimit = providerTimeLimit(environment);
  const sms = twilioSender(environment, timeLimit) ?? gatewaySender(environment, timeLimit);
  const email = smtpSender(environment, timeLimit);
  const firebase = firebaseProject(environment, timeLimit);
  const isDemo = mode === "demo";
  const fallback = isDemo ? "sandbox" : "none";

  return {
    providers: {
      sendSms: sms ?? (isDemo ? sandboxSender(platform, "sms") : undefined),
      sendEmail: email ?? (isDemo ? sandboxSender(platform, "email") : undefined),
      verifyIdToken: firebase?.verify ?? (isDemo ? sandboxVerifier(platform) : undefined),
    },
    services: {
      sms: sms ? "real" : fallback,
      email: email ? "real" : fallback,
      identity: firebase ? "real" : fallback,
      firebase: firebase?.browserConfig ?? null,
    },
  };
}
