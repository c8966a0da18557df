/** A new Idempotency-Key. `crypto.randomUUID` is missing on a plain-HTTP origin. */
export function newRetryKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
