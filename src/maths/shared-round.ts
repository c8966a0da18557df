import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Floats, floatsOf } from "./fairness.ts";

/** A round that many players share has a server seed of its own, so it needs one nonce only. */
export const SHARED_NONCE = 0;

export function sharedRoundFloats(serverSeed: string, clientSeed: string): Floats {
  return floatsOf({ serverSeed, clientSeed, nonce: SHARED_NONCE });
}

/**
 * The client seed of a round without a beacon: the SHA-256 of its bet ids, rising, joined by commas.
 * The ids come in pages, because a draw can have very many.
 */
export async function hashBetIds(
  pages: Iterable<(bigint | string)[]> | AsyncIterable<(bigint | string)[]>,
): Promise<string> {
  const hash = sha256.create();
  for await (const text of joinBetIds(pages)) hash.update(utf8ToBytes(text));
  return bytesToHex(hash.digest());
}

/** The text that `hashBetIds` hashes, piece by piece. */
export async function* joinBetIds(
  pages: Iterable<(bigint | string)[]> | AsyncIterable<(bigint | string)[]>,
): AsyncGenerator<string> {
  let separator = "";
  for await (const ids of pages) {
    if (ids.length === 0) continue;
    yield separator + ids.join(",");
    separator = ",";
  }
}
