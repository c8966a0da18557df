import { z } from "zod";
import { type Money, pesos, toDecimal } from "#maths/money";

export interface Connection {
  apiUrl: string;
  secretKey: string;
  timeLimit: number;
}

interface Call {
  /** Makes it a POST. */
  body?: object;
  headers?: Record<string, string>;
}

/** Xendit answered, with a status other than 2xx. */
export class XenditError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
  ) {
    super(`Xendit answered HTTP ${status}, code ${code}`);
  }
}

const failure = z.object({ error_code: z.string() }).catch({ error_code: "none" });

/** Xendit writes pesos as JSON numbers. The shortest text of one is the decimal that was sent. */
export const wireAmount = z
  .number()
  .transform(String)
  .pipe(z.string().regex(/^\d{1,13}(\.\d{1,5})?$/))
  .transform(pesos);

export function toWire(amount: Money): number {
  return Number(toDecimal(amount));
}

export async function callXendit(
  { apiUrl, secretKey, timeLimit }: Connection,
  path: string,
  { body, headers }: Call = {},
): Promise<unknown> {
  const response = await fetch(new URL(path, apiUrl), {
    method: body ? "POST" : "GET",
    headers: {
      authorization: `Basic ${Buffer.from(`${secretKey}:`).toString("base64")}`,
      ...(body && { "content-type": "application/json" }),
      ...headers,
    },
    body: body && JSON.stringify(body),
    redirect: "error",
    signal: AbortSignal.timeout(timeLimit),
  });
  if (response.ok) return response.json();
  const { error_code } = failure.parse(await response.json().catch(() => null));
  throw new XenditError(response.status, error_code);
}

/** Only Xendit's own "not found" means that a record does not exist. */
export function unlessMissing(error: unknown): undefined {
  if (error instanceof XenditError && error.code === "DATA_NOT_FOUND") return undefined;
  throw error;
}
