import type { readPayloadKey } from "#contract/system";
import { api } from "./api.ts";

const IV_BYTES = 12;

/** Encrypts a body with a fresh AES-GCM key, and wraps that key for the server with RSA-OAEP. */
export async function encryptPayload(body: unknown): Promise<{ data: string; wrappedKey: string }> {
  const { subtle } = crypto;
  const key = await subtle.generateKey({ name: "AES-GCM", length: 256 }, true, ["encrypt"]);
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const plain = new TextEncoder().encode(JSON.stringify(body));
  const sealed = new Uint8Array(await subtle.encrypt({ name: "AES-GCM", iv }, key, plain));
  const wrapped = new Uint8Array(await subtle.wrapKey("raw", key, await serverKey(), "RSA-OAEP"));
  return { data: toBase64([...iv, ...sealed]), wrappedKey: toBase64([...wrapped]) };
}

async function serverKey(): Promise<CryptoKey> {
  const { publicKey } = await api<typeof readPayloadKey>("GET /wps/session/key");
  const bytes = Uint8Array.from(atob(publicKey), (character) => character.charCodeAt(0));
  const algorithm = { name: "RSA-OAEP", hash: "SHA-256" };
  return crypto.subtle.importKey("spki", bytes, algorithm, false, ["wrapKey"]);
}

function toBase64(bytes: number[]): string {
  return btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
}
