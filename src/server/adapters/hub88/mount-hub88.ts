import { createPrivateKey, createPublicKey, type KeyObject } from "node:crypto";
import { readFileSync } from "node:fs";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Aggregator } from "#modules/products/vendor-games";
import { type Config, readEnvironment } from "#platform/config";
import { widenPlayerPages } from "#platform/http/page-policy";
import type { Router } from "#platform/http/router";
import { OperatorError } from "#platform/operator-error";
import type { Platform } from "#platform/platform";
import { providerTimeLimit } from "../account-providers.ts";
import { takesStakes } from "./demo-guard.ts";
import { hub88Games } from "./games-api.ts";
import { mountWallet } from "./wallet.ts";

const connectionSettings = {
  HUB88_API_URL: z.url({ protocol: /^https?$/, error: "must be an http or https URL" }),
  HUB88_OPERATOR_ID: z.string("is required").regex(/^\d{1,15}$/, "must be a whole number"),
  HUB88_PRIVATE_KEY_FILE: z.string("is required"),
  HUB88_PUBLIC_KEY_FILE: z.string("is required"),
};

const settings = z.object({
  ...connectionSettings,
  HUB88_COUNTRY: z
    .string()
    .regex(/^[A-Z]{2}$/, "must be a country code such as PH")
    .default("PH"),
});

type Hub88Settings = z.output<typeof settings> & Record<"privateKey" | "publicKey", KeyObject>;

export function readHub88Settings({ environment, mode }: Config): Hub88Settings | undefined {
  if (!Object.keys(connectionSettings).some((name) => environment[name])) return undefined;
  const values = readEnvironment(settings, environment);
  if (mode === "live" && !values.HUB88_API_URL.startsWith("https:")) {
    throw new OperatorError("In live mode, HUB88_API_URL must be an https URL.");
  }
  const privateKey = readKey(values, "HUB88_PRIVATE_KEY_FILE", createPrivateKey);
  return {
    ...values,
    privateKey,
    publicKey: readKey(values, "HUB88_PUBLIC_KEY_FILE", createPublicKey),
  };
}

/** Serves Hub88's wallet and gives the aggregator, if Hub88 is configured. */
export function mountHub88(
  server: FastifyInstance,
  router: Router,
  platform: Platform,
): Aggregator[] {
  const { environment, currency, mode } = platform.config;
  const values = readHub88Settings(platform.config);
  if (!values) {
    mountWallet(router, platform, { name: "hub88", country: "", publicKey: async () => undefined });
    return [];
  }
  const { HUB88_API_URL: apiUrl, HUB88_COUNTRY: country, privateKey, publicKey } = values;

  const isForStakes = takesStakes(mode, apiUrl);
  const walletKey = isForStakes ? publicKey : undefined;
  mountWallet(router, platform, { name: "hub88", country, publicKey: async () => walletKey });
  // Each studio serves its games from hosts of its own, which Hub88 does not list.
  widenPlayerPages(server, { "frame-src": `https: ${new URL(apiUrl).origin}` });
  const operatorId = Number(values.HUB88_OPERATOR_ID);
  const timeLimit = providerTimeLimit(environment);
  const games = hub88Games({ apiUrl, operatorId, privateKey, country, currency, timeLimit });
  if (isForStakes) return [games];
  return [{ ...games, launchUrl: (launch) => games.launchUrl({ ...launch, player: undefined }) }];
}

function readKey(
  values: z.output<typeof settings>,
  name: "HUB88_PRIVATE_KEY_FILE" | "HUB88_PUBLIC_KEY_FILE",
  createKey: (pem: Buffer) => KeyObject,
): KeyObject {
  const problem = `${name} must name a readable RSA key in PEM form. ${values[name]} is not one.`;
  let key: KeyObject;
  try {
    key = createKey(readFileSync(values[name]));
  } catch {
    throw new OperatorError(problem);
  }
  if (key.asymmetricKeyType !== "rsa") throw new OperatorError(problem);
  return key;
}
