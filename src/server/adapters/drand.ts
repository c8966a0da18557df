import { z } from "zod";
import type { BeaconRelay, Beacons } from "#modules/base/fairness";
import { type Config, readEnvironment } from "#platform/config";
import { sandboxBeacon } from "./sandbox/beacon.ts";

const QUICKNET = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
const PUBLIC_RELAYS = [
  "https://api.drand.sh",
  "https://api2.drand.sh",
  "https://api3.drand.sh",
  "https://drand.cloudflare.com",
];

const settings = z.object({
  BEACON_RELAYS: z
    .string()
    .transform((text) => text.split(",").map((url) => url.trim().replace(/\/+$/, "")))
    .pipe(
      z
        .array(z.url({ protocol: /^https?$/, error: "must list http or https URLs" }))
        .max(8, "must list at most 8 relays"),
    )
    .optional(),
});

const answer = z.object({ signature: z.string() });

/** A relay is not trusted: what it says counts only if the signature fits the round asked for. */
function relayAt(url: string): BeaconRelay {
  return async (round, signal) => {
    const response = await fetch(`${url}/${QUICKNET}/public/${round}`, { signal });
    if (!response.ok) {
      await response.body?.cancel();
      throw new Error(`${url} answered ${response.status}`);
    }
    return answer.parse(await response.json()).signature;
  };
}

/** Live mode always draws from quicknet. A demo does once it is given relays. */
export function chooseBeacons({ mode, environment }: Config): Beacons {
  const { BEACON_RELAYS } = readEnvironment(settings, environment);
  const isDemo = mode === "demo";
  return {
    chain: isDemo && !BEACON_RELAYS ? "sandbox" : "quicknet",
    relays: {
      quicknet: (BEACON_RELAYS ?? PUBLIC_RELAYS).map(relayAt),
      sandbox: isDemo ? [sandboxBeacon] : [],
    },
  };
}
