import { z } from "zod";
import { type Money, pesos, toDecimal } from "#maths/money";
import { ProviderError } from "#modules/business/cashier";
import { explain } from "./explain.ts";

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
export class XenditError extends ProviderError {
  constructor(
    readonly status: number,
    readonly code: string,
    /** How long it asks us to wait, or 0. */
    readonly waitSeconds: number,
  ) {
    super(explain(code));
  }
}

const failure = z.object({ error_code: z.string() });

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
  const { data } = failure.safeParse(await response.json().catch(() => null));
  const wait = response.headers.get("retry-after") ?? response.headers.get("rate-limit-reset");
  throw new XenditError(
    response.status,
    data?.error_code ?? `HTTP ${response.status}`,
    Number(wait) || 0,
  );
}

/** Only Xendit's own "not found" means that a record does not exist. */
export function unlessMissing(error: unknown): undefined {
  if (error instanceof XenditError && error.code === "DATA_NOT_FOUND") return undefined;
  throw error;
}
