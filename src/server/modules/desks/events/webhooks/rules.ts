import { createHmac } from "node:crypto";
import { HOUR, MINUTE, SECOND } from "#platform/clock";
import type { Answer } from "./store.ts";

export const SECRET_PREFIX = "whsec_";

/** As Standard Webhooks suggests: ten tries over three days. */
const WAITS = [
  5 * SECOND,
  5 * MINUTE,
  30 * MINUTE,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR),
];
const SLOW_DOWN = [429, 502, 504];
const REST = { usual: 5 * SECOND, longest: HOUR };

export function signedHeaders(
  secret: string,
  id: string,
  now: Date,
  body: string,
): Record<string, string> {
  const timestamp = String(Math.floor(now.getTime() / SECOND));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  return {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${signature}`,
  };
}

/** How long to wait after so many failures, or nothing once the tries are used up. `luck` is 0 to 1. */
export function waitAfter(failures: number, luck: number): number | undefined {
  const wait = WAITS[failures - 1];
  return wait && Math.round(wait * (1 + luck / 10));
}

/** How long the receiver is to be left alone altogether. */
export function restAskedBy({ status, retryAfter = "" }: Answer, now: Date): number {
  const asked = /^\d+$/.test(retryAfter)
    ? Number(retryAfter) * SECOND
    : Date.parse(retryAfter) - now.getTime();
  if (asked > 0) return Math.min(asked, REST.longest);
  return SLOW_DOWN.includes(status) ? REST.usual : 0;
}
