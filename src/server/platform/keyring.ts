import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import type { Config } from "./config.ts";
import { OperatorError } from "./operator-error.ts";

/** Encrypts what the database must not hold in the clear. Each ciphertext carries its key's id. */
export interface Keyring {
  /** The first is the key that encrypts. */
  ids: string[];
  seal(plain: string | Buffer): string;
  open(sealed: string): Buffer;
}

// Public on purpose: any process can open a demo database. Live mode never uses it.
const DEMO_KEY = "evenhand demo key, which protects nothing";
const IV_BYTES = 12;
const TAG_BYTES = 16;

export function createKeyring(config: Config): Keyring {
  const secrets = config.mode === "demo" ? [...config.secretKeys, DEMO_KEY] : config.secretKeys;
  const keys = secrets.map((secret) => ({
    id: derive(secret, "id").toString("hex").slice(0, 8),
    bytes: derive(secret, "encryption"),
  }));

  return {
    ids: keys.map(({ id }) => id),
    seal(plain) {
      const [key] = keys;
      if (!key) throw new Error("The keyring has no key");
      return `${key.id}.${sealBox(key.bytes, plain).toString("base64")}`;
    },
    open(sealed) {
      const [id = "", box = ""] = sealed.split(".");
      const key = keys.find((candidate) => candidate.id === id);
      if (key) return openBox(key.bytes, Buffer.from(box, "base64"));
      throw unknownKey(id);
    },
  };
}

export function unknownKey(id: string, holder = "database"): OperatorError {
  return new OperatorError(
    `This ${holder} was encrypted with a key that is not in SECRET_KEYS (its id is ${id}); add that key and try again.`,
  );
}

export function sealBox(key: Buffer, plain: string | Buffer): Buffer {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv("aes-256-gcm", key, iv);
  return Buffer.concat([iv, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

/** Decrypts AES-256-GCM laid out as IV, ciphertext, tag. */
export function openBox(key: Buffer, box: Buffer): Buffer {
  const iv = box.subarray(0, IV_BYTES);
  const decipher = createDecipheriv("aes-256-gcm", key, iv, { authTagLength: TAG_BYTES });
  decipher.setAuthTag(box.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(box.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]);
}

function derive(secret: string, purpose: string): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "evenhand", purpose, 32));
}
