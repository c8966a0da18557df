import { randomBytes } from "node:crypto";
import { hashSeed } from "#maths/fairness";
import type { Keyring } from "#platform/keyring";

/** A new server seed as it is stored, and the hash that is shown until it is revealed. */
export function commitSeed(keyring: Keyring): { sealedServerSeed: string; serverSeedHash: string } {
  const serverSeed = randomBytes(32).toString("hex");
  return { sealedServerSeed: keyring.seal(serverSeed), serverSeedHash: hashSeed(serverSeed) };
}
