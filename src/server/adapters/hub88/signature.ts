import { type KeyObject, sign, verify } from "node:crypto";
import { SIGNATURE_HEADER } from "#contract/hub88";

// Keys are KeyObjects, made once: verifying with PEM text takes eight times as long.

export function isSigned(body: Buffer, signature: unknown, publicKey: KeyObject): boolean {
  if (typeof signature !== "string") return false;
  return verify("sha256", body, publicKey, Buffer.from(signature, "base64"));
}

export function signatureOf(body: string, privateKey: KeyObject): string {
  return sign("sha256", Buffer.from(body), privateKey).toString("base64");
}

export function postSigned(
  url: string,
  { body, signature }: { body: string; signature: string },
  timeLimit: number,
): Promise<Response> {
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", [SIGNATURE_HEADER]: signature },
    body,
    redirect: "error",
    signal: AbortSignal.timeout(timeLimit),
  });
}
