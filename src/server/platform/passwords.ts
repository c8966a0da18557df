import { hash, verify } from "@node-rs/argon2";
import { createToken } from "./tokens.ts";

// Argon2id is the library's default algorithm. The costs are OWASP's minimum for it.
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

let decoyHash: Promise<string> | undefined;

export function hashPassword(password: string): Promise<string> {
  return hash(password, COSTS);
}

/** Takes as long when there is no hash, so that timing does not tell which accounts exist. */
export async function verifyPassword(
  storedHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  decoyHash ??= hashPassword(createToken());
  return verify(storedHash ?? (await decoyHash), password);
}
