import { createHmac } from "node:crypto";

export const DIGEST_LENGTH = 43;

/** It needs no database, so a worker thread can use it. */
export function hashWith([first = "", ...added]: string[], text: string): string {
  return bringUpToDate(digestOf(first, text), added);
}

export function bringUpToDate(hash: string, added: string[]): string {
  if (added.length === 0) return hash;
  const keysUsed = hash.includes(".") ? Number.parseInt(hash, 10) : 0;
  let digest = hash.slice(-DIGEST_LENGTH);
  for (const key of added.slice(keysUsed)) digest = digestOf(key, digest);
  return `${added.length}.${digest}`;
}

function digestOf(key: string, text: string): string {
  return createHmac("sha256", key).update(text).digest("base64url");
}
