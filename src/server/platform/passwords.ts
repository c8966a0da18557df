import { availableParallelism } from "node:os";
import { hash, verify } from "@node-rs/argon2";
import { createQueue } from "./queues.ts";
import { createToken } from "./tokens.ts";

// Argon2id is the library's default algorithm. The costs are OWASP's minimum for it.
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// At most half the cores, and half of the four threads that files and compression also use.
export const inPasswordQueue = createQueue({
  atOnce: availableParallelism() >= 4 ? 2 : 1,
  longest: 512,
});

let decoyHash: Promise<string> | undefined;

/** Call it outside any transaction: it may wait in a queue for seconds. So may `verifyPassword`. */
export function hashPassword(password: string): Promise<string> {
  return inPasswordQueue(() => hash(password, COSTS));
}

/** Takes as long when there is no hash, so that timing does not tell which accounts exist. */
export async function verifyPassword(
  storedHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  decoyHash ??= hash(createToken(), COSTS);
  const expected = storedHash ?? (await decoyHash);
  return inPasswordQueue(() => verify(expected, password));
}
