import { bls12_381 } from "@noble/curves/bls12-381.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { beaconMessageOf } from "#maths/verify-beacon";
import type { BeaconRelay } from "#modules/base/fairness";

/** Its first byte is cleared, to keep it below the curve's order. */
const SECRET_KEY = sha256(utf8ToBytes("Evenhand's sandbox beacon")).fill(0, 0, 1);

export function signSandboxBeacon(round: number): string {
  const { sign, Signature } = bls12_381.shortSignatures;
  return Signature.toHex(sign(beaconMessageOf(round), SECRET_KEY));
}

/** Stands where drand's relays would, so that a demo needs no network. */
export const sandboxBeacon: BeaconRelay = async (round) => signSandboxBeacon(round);
