import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { createBotCheck } from "#contract/verification";
import { api } from "#shared/api.ts";

const HASHES_BETWEEN_PAUSES = 2_000;

/** Solves an ALTCHA challenge. Its own solver needs WebCrypto, which a plain-HTTP origin lacks. */
export async function solveBotCheck(): Promise<string> {
  const { maxnumber, ...challenge } = await api<typeof createBotCheck>(
    "GET /wps/verification/challenge",
  );
  const solves = (guess: number): boolean =>
    bytesToHex(sha256(utf8ToBytes(challenge.salt + guess))) === challenge.challenge;
  let number = 0;
  while (number < maxnumber && !solves(number)) {
    number += 1;
    if (number % HASHES_BETWEEN_PAUSES === 0) await new Promise((resume) => setTimeout(resume));
  }
  return btoa(JSON.stringify({ ...challenge, number }));
}
