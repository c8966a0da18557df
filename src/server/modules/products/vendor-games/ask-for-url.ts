import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

/** Asks an aggregator for an address. Its failure goes to the log, and not to the player. */
export function askForUrl(
  { log }: Platform,
  aggregator: string,
  url: Promise<string>,
): Promise<string | Refusal> {
  return url.catch((error: unknown) => {
    log.warn({ err: error, aggregator }, "An aggregator gave no address");
    return refuse("vendor_unavailable");
  });
}
