import { lookup } from "node:dns/promises";
import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import { z } from "zod";
import type { Receivers } from "#modules/desks/events";
import { SECOND } from "#platform/clock";
import { type Config, readEnvironment } from "#platform/config";

/** In demo mode this address takes every delivery, and nothing leaves the process. */
export const SANDBOX_RECEIVER = "https://sandbox.invalid";

const PATIENCE = 15 * SECOND;
const HINT = "or else be listed in the server's WEBHOOK_ALLOWED_ORIGINS";

const settings = z.object({
  WEBHOOK_ALLOWED_ORIGINS: z
    .string()
    .transform((text) => text.split(",").map((origin) => origin.trim()))
    .pipe(z.array(z.url({ protocol: /^https?$/, error: "must list http or https origins" })))
    .default([]),
});

export function isPublicAddress(address: string): boolean {
  return ipaddr.process(address).range() === "unicast";
}

export function chooseReceivers({ mode, environment }: Config): Receivers {
  const listed = readEnvironment(settings, environment).WEBHOOK_ALLOWED_ORIGINS;
  const allowed = listed.map((origin) => new URL(origin).origin);
  const isSandbox = (url: URL): boolean => mode === "demo" && url.origin === SANDBOX_RECEIVER;
  const resolve = (url: URL): Promise<LookupFunction | undefined> =>
    allowed.includes(url.origin) ? Promise.resolve(undefined) : resolvePublic(url);

  return {
    async findFault(url) {
      if (url.username || url.password)
        return "must not hold a password; check the signature instead";
      if (isSandbox(url)) return undefined;
      return resolve(url).then(
        () => undefined,
        (error: Error) => error.message,
      );
    },
    async post(url, headers, body, stop) {
      if (isSandbox(url)) return { status: 204 };
      const checked = await resolve(url).catch((error: Error) => {
        throw new Error(`The address ${error.message}`);
      });
      const { statusCode = 0, headers: answered } = await send(url, body, stop, {
        headers,
        lookup: checked,
      });
      return { status: statusCode, retryAfter: answered["retry-after"] };
    },
  };
}

/** The connection goes to the very addresses that were checked, so a name cannot change in between. */
async function resolvePublic({ protocol, hostname }: URL): Promise<LookupFunction> {
  if (protocol !== "https:") throw new Error(`must be https, ${HINT}`);
  const found = await lookup(hostname.replace(/^\[|\]$/g, ""), { all: true }).catch(() => []);
  const [first] = found;
  if (!first) throw new Error("has a name that cannot be found");
  if (!found.every(({ address }) => isPublicAddress(address)))
    throw new Error(`must be public, ${HINT}`);
  return (_, { all }, done) => (all ? done(null, found) : done(null, first.address, first.family));
}

/** It follows no redirect, and keeps nothing of the answer's body. */
async function send(
  url: URL,
  body: string,
  stop: AbortSignal,
  options: http.RequestOptions,
): Promise<IncomingMessage> {
  const request = (url.protocol === "https:" ? https : http).request(url, {
    ...options,
    method: "POST",
    signal: stop,
  });
  const tooLate = new Error(`No answer in ${PATIENCE / SECOND} s`);
  const timer = setTimeout(() => request.destroy(tooLate), PATIENCE);
  // An error after the answer has begun has nobody left to hear it.
  request.on("close", () => clearTimeout(timer)).on("error", () => undefined);
  const [response] = await once(request.end(body), "response");
  return response.on("error", () => undefined).resume();
}
