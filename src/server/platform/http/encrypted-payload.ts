import { createPublicKey, type KeyObject, privateDecrypt } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { openBox } from "../keyring.ts";
import { type Platform, perProcess } from "../platform.ts";
import { replaceRsaKey, storedRsaKey } from "../stored-secrets.ts";
import { refuse } from "./refusals.ts";

const KEY_NAME = "payload-key";

const cacheOf = perProcess((platform) => {
  const cache: { key?: KeyObject } = {};
  const forget = (): void => {
    cache.key = undefined;
  };
  platform.signals.on(KEY_NAME, forget);
  platform.signals.onGap(forget);
  return cache;
});

async function privateKeyOf(platform: Platform): Promise<KeyObject> {
  const cache = cacheOf(platform);
  cache.key ??= await storedRsaKey(platform, KEY_NAME);
  return cache.key;
}

export async function replacePayloadKey(platform: Platform): Promise<void> {
  await replaceRsaKey(platform, KEY_NAME);
  await platform.signals.send(platform.db, KEY_NAME);
}

/** The key that wraps a payload's AES key: Base64 of its SPKI form. */
export async function payloadPublicKey(platform: Platform): Promise<string> {
  const publicKey = createPublicKey(await privateKeyOf(platform));
  return publicKey.export({ type: "spki", format: "der" }).toString("base64");
}

/**
 * Gives the body inside an encrypted payload, or a refusal. `data` is Base64 of an AES-256-GCM
 * IV, ciphertext and tag; the Encryption header is that key, wrapped with RSA-OAEP (SHA-256).
 */
export async function openPayload(platform: Platform, request: FastifyRequest): Promise<unknown> {
  const wrappedKey = request.headers.encryption;
  if (typeof wrappedKey !== "string") {
    // A phone on a plain-HTTP LAN has no WebCrypto.
    return platform.config.mode === "demo" ? request.body : refuse("encryption_required");
  }
  const key = await privateKeyOf(platform);
  try {
    const { data } = request.body as { data: string };
    const aesKey = privateDecrypt({ key, oaepHash: "sha256" }, Buffer.from(wrappedKey, "base64"));
    if (typeof data !== "string") return refuse("unreadable_payload");
    return JSON.parse(openBox(aesKey, Buffer.from(data, "base64")).toString());
  } catch {
    return refuse("unreadable_payload");
  }
}
