import { z } from "zod";
import * as contract from "#contract/xendit";
import {
  checkPayment,
  checkPayout,
  type PaymentProvider,
  USUAL_PAYOUTS,
} from "#modules/business/cashier";
import { type Config, readEnvironment } from "#platform/config";
import type { Router } from "#platform/http/router";
import { OperatorError } from "#platform/operator-error";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { secretsMatch } from "#platform/tokens";
import { providerTimeLimit } from "../account-providers.ts";
import { listBanks } from "./banks.ts";
import { DEPOSIT_METHODS, xenditPayments } from "./payments.ts";
import { xenditPayouts } from "./payouts.ts";
import { listSettled } from "./statement.ts";

const settings = z.object({
  XENDIT_SECRET_KEY: z
    .string()
    .regex(/^xnd_(development|production)_/, "must start with xnd_development_ or xnd_production_"),
  XENDIT_CALLBACK_TOKEN: z.string("is required").min(16, "must be 16 characters or more"),
  XENDIT_API_URL: z.url("must be a URL").default("https://api.xendit.co"),
});

const refuse = defineRefusals({
  callback_token_wrong: { status: 401, message: "The callback token is not correct." },
});

export function readXenditSettings({
  environment,
  currency,
  mode,
}: Config): z.output<typeof settings> | undefined {
  if (!environment.XENDIT_SECRET_KEY) return undefined;
  const values = readEnvironment(settings, environment);
  if (currency !== "PHP") {
    throw new OperatorError("The Xendit adapter works only with CURRENCY=PHP.");
  }
  // A test key's payments would be real money on a live site, and a demo's winnings real payouts.
  const fitting = mode === "live" ? "xnd_production_" : "xnd_development_";
  if (!values.XENDIT_SECRET_KEY.startsWith(fitting)) {
    throw new OperatorError(`In ${mode} mode, XENDIT_SECRET_KEY must start with ${fitting}.`);
  }

  return values;
}

/** Serves Xendit's webhook and gives the provider, if Xendit is configured. */
export function mountXendit(router: Router, platform: Platform): PaymentProvider[] {
  const { environment } = platform.config;
  const values = readXenditSettings(platform.config);
  if (!values) return [];
  const {
    XENDIT_SECRET_KEY: secretKey,
    XENDIT_CALLBACK_TOKEN: token,
    XENDIT_API_URL: apiUrl,
  } = values;

  router.route(contract.receiveXenditEvent, async ({ request, body }) => {
    if (!secretsMatch(String(request.headers["x-callback-token"] ?? ""), token)) {
      return refuse("callback_token_wrong");
    }
    const refusal = await readBack(platform, body);
    // Only an outage is worth Xendit's retry.
    return refusal && refusal.status >= 500 ? refusal : null;
  });

  const connection = { apiUrl, secretKey, timeLimit: providerTimeLimit(environment) };
  return [
    {
      name: "xendit",
      methods: [...DEPOSIT_METHODS, ...USUAL_PAYOUTS],
      listBanks: () => listBanks(connection),
      ...xenditPayments(connection),
      ...xenditPayouts(connection),
      listSettled: (from, until) =>
        listSettled(connection, from, until, platform.background.stopping),
    },
  ];
}

/** A callback's body is not signed, so it only says what to read back. */
async function readBack(
  platform: Platform,
  { event, data }: z.output<typeof contract.receiveXenditEvent.body>,
): Promise<Refusal | undefined> {
  if (data.payment_request_id)
    return checkPayment(platform, "xendit", data.payment_request_id, data.payment_id);
  return event.startsWith("payout.") && data.reference_id
    ? checkPayout(platform, data.reference_id)
    : undefined;
}
