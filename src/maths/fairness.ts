import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export interface RoundSeeds {
  serverSeed: string;
  clientSeed: string;
  nonce: number;
}

/** Gives the round's next float, from 0 up to but not including 1. */
export type Floats = () => number;

const FLOATS_PER_BLOCK = 8;

/** The commitment that a player sees before playing. */
export function hashSeed(serverSeed: string): string {
  return bytesToHex(sha256(utf8ToBytes(serverSeed)));
}

function portableHmac(key: string, message: string): Uint8Array {
  return hmac(sha256, utf8ToBytes(key), utf8ToBytes(message));
}

/** Block r is HMAC-SHA256(serverSeed, "clientSeed:nonce:r"); each 4 bytes of it make one float. */
export function floatsOf(
  { serverSeed, clientSeed, nonce }: RoundSeeds,
  sign: (key: string, message: string) => Uint8Array = portableHmac,
): Floats {
  let block: DataView;
  let drawn = 0;

  return () => {
    const position = drawn % FLOATS_PER_BLOCK;
    if (position === 0) {
      const bytes = sign(serverSeed, `${clientSeed}:${nonce}:${drawn / FLOATS_PER_BLOCK}`);
      block = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    }
    drawn += 1;
    return block.getUint32(position * 4) / 2 ** 32;
  };
}
