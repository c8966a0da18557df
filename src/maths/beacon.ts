import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

/** The sandbox's secret key is public, so its rounds prove nothing. It keeps quicknet's timetable. */
export const BEACON_CHAINS = ["quicknet", "sandbox"] as const;

export type BeaconChain = (typeof BEACON_CHAINS)[number];

export interface SignedBeacon {
  chain: BeaconChain;
  round: number;
  signature: string;
}

const GENESIS = 1_692_803_367_000;
const PERIOD = 3_000;

/** For clocks that disagree, in milliseconds. */
export const BEACON_MARGIN = 2_000;

/** When a beacon round appears, in milliseconds since 1970. */
export function beaconDueAt(round: number): number {
  return GENESIS + (round - 1) * PERIOD;
}

/** The newest round that exists at a moment. */
export function beaconRoundAt(moment: number): number {
  return Math.floor((moment - GENESIS) / PERIOD) + 1;
}

/** The first round that nobody can know while bets are open. */
export function beaconRoundAfter(closesAt: number): number {
  return beaconRoundAt(closesAt + BEACON_MARGIN - 1) + 1;
}

/** A lottery's beacon comes at the draw's time, so that not even the operator knows the numbers before it. */
export function hiddenUntil(closesAt: number, drawsAt: number): number {
  return Math.max(closesAt, drawsAt - BEACON_MARGIN);
}

/** A beacon round's randomness, which is a shared round's client seed. */
export function randomnessOf(signature: string): string {
  return bytesToHex(sha256(hexToBytes(signature)));
}
