const KEY_LENGTH = 8;

function mask(bytes: Iterable<number>, key: string): number[] {
  return Array.from(bytes, (byte, index) => byte ^ key.charCodeAt(index % KEY_LENGTH));
}

/**
 * A service path travels as the hex of its UTF-8 bytes, each XORed with the 8-character key that
 * follows them. Anyone can reverse it: it keeps addresses from casual scrapers and is no secret.
 */
export function encodeServicePath(path: string, key: string): string {
  const bytes = mask(new TextEncoder().encode(path), key);
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("") + key;
}

export function decodeServicePath(encoded: string): string {
  const pairs = encoded.slice(0, -KEY_LENGTH).match(/../g) ?? [];
  const bytes = pairs.map((pair) => Number.parseInt(pair, 16));
  return new TextDecoder().decode(Uint8Array.from(mask(bytes, encoded.slice(-KEY_LENGTH))));
}
