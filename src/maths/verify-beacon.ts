import { bls12_381 } from "@noble/curves/bls12-381.js";
import { numberToBytesBE } from "@noble/curves/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import type { BeaconChain, SignedBeacon } from "./beacon.ts";

const PUBLIC_KEYS: Record<BeaconChain, string> = {
  quicknet:
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a",
  sandbox:
    "b0d76f749d6900bd1001aeaef34982f45ac2e78571b0a82c40d91198290738b3901b10022684891bf27edf4aa7859ee3123df546f97e002d5d6387d4e172673989b0d842943fbe60e65cc66427c874e41003bb1eb60554ca682d0c3cb6b8674e",
};
const DOMAIN = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";

/** Only the compressed form: any other spelling of the same point would hash to other randomness. */
const SIGNATURE = /^[0-9a-f]{96}$/;

type Key = ReturnType<typeof bls12_381.G2.Point.fromHex>;

/** Reading a key costs as much as a check. */
const keys: Partial<Record<BeaconChain, Key>> = {};

/** What a beacon signs for a round. */
export function beaconMessageOf(round: number): ReturnType<typeof bls12_381.shortSignatures.hash> {
  return bls12_381.shortSignatures.hash(sha256(numberToBytesBE(round, 8)), DOMAIN);
}

export function isBeaconSigned({ chain, round, signature }: SignedBeacon): boolean {
  if (!SIGNATURE.test(signature)) return false;
  const key = keys[chain] ?? bls12_381.G2.Point.fromHex(PUBLIC_KEYS[chain]);
  keys[chain] = key;
  try {
    return bls12_381.shortSignatures.verify(hexToBytes(signature), beaconMessageOf(round), key);
  } catch {
    // The bytes are no point of the curve.
    return false;
  }
}
