import type { z } from "zod";
import type { Endpoint, Failure, ReplyOf } from "#contract/endpoint";
import type { FetchJson } from "#contract/pages";
import { ApiError, GATE_REFUSALS, noReply } from "./api-error.ts";
import { attemptIdOf, endAttempt } from "./attempts.ts";

type Part<Name extends string, Schema> = Schema extends z.ZodType
  ? { [Key in Name]: z.input<Schema> }
  : unknown;

/** What a call must be given, worked out from its entry in the contract. */
export type ApiRequest<Definition extends Endpoint> = Part<"params", Definition["params"]> &
  Part<"query", Definition["query"]> &
  Part<"body", Definition["body"]> &
  (Definition["encrypted"] extends true ? { encrypted: true } : unknown) & {
    signal?: AbortSignal;
    headers?: Record<string, string>;
  };

type Arguments<Definition extends Endpoint> =
  object extends ApiRequest<Definition>
    ? [request?: ApiRequest<Definition>]
    : [request: ApiRequest<Definition>];

/** An Idempotency-Key. Only `sendMoneyCall` makes one. */
export type RetryKey = string & { readonly brand: "RetryKey" };

interface AnyRequest {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  retryKey?: RetryKey;
  encrypted?: true;
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

type Reply = { success: true; value: unknown } | Failure;

interface Credentials {
  token(): string | undefined;
  language?(): string;
  /** The server no longer accepts the token. Resolves true if the call should be sent again. */
  onExpired(token: string, method: string): Promise<boolean>;
}

interface Watcher {
  /** Told each time a call turns slow or a slow one ends. */
  onSlowCalls(count: number): void;
  /** The server refused a call because of maintenance or the caller's region. */
  onClosed(): void;
}

const SLOW_AFTER = 6_000;
const TIME_LIMIT = 20_000;
const UPLOAD_TIME_LIMIT = 120_000;

let credentials: Credentials | undefined;
let watcher: Watcher | undefined;
let slowCalls = 0;
let fetchOnServer: FetchJson | undefined;

export function sendWithCredentials(source: Credentials): void {
  credentials = source;
}

export function watchCalls(next: Watcher): void {
  watcher = next;
}

export function answerFromServer(fetchJson: FetchJson): void {
  fetchOnServer = fetchJson;
}

/**
 * Calls the API and gives the reply's `value`: `api<typeof readWallet>("GET /wps/wallets/gcs")`.
 * A call that moves money does not compile here: it goes through `sendMoneyCall`.
 */
export async function api<Definition extends Endpoint & { movesMoney?: never } = never>(
  route: Definition["route"],
  ...[request]: Arguments<Definition>
): Promise<ReplyOf<Definition>> {
  return (await call(route, (request ?? {}) as AnyRequest)) as ReplyOf<Definition>;
}

export function callWithKey(route: string, request: object, retryKey: RetryKey): Promise<unknown> {
  return call(route, { ...request, retryKey });
}

async function call(route: string, request: AnyRequest): Promise<unknown> {
  const [method = "", pattern = ""] = route.split(" ");
  const url = urlOf(pattern, request);
  const token = credentials?.token();
  const isChange = method !== "GET" && !request.retryKey;
  const attemptId = isChange ? attemptIdOf(url, method, request.body) : undefined;
  const [status, reply] = fetchOnServer
    ? [200, (await fetchOnServer(url)) as Reply]
    : await send(url, await prepare(method, request, token, attemptId), request.signal);
  // A refusal at the door says nothing about an earlier try.
  if (attemptId && status < 500 && status !== 401 && status !== 429) endAttempt(url, attemptId);
  if (reply.success) return reply.value;

  if (GATE_REFUSALS.includes(reply.errorCode)) watcher?.onClosed();
  const hasExpired = token && reply.errorCode === "session_ended";
  if (hasExpired && (await credentials?.onExpired(token, method))) return call(route, request);
  throw new ApiError(status, await forPeople(reply));
}

async function forPeople(failure: Failure): Promise<Failure> {
  if (!failure.field || failure.values?.name !== failure.field) return failure;
  if (typeof document === "undefined") return failure;
  const { inScreenWords } = await import("./screen-words.ts");
  return inScreenWords(failure);
}

function urlOf(pattern: string, { params = {}, query = {} }: AnyRequest): string {
  const path = pattern.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(params[name])),
  );
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${path}?${search}` : path;
}

async function prepare(
  method: string,
  request: AnyRequest,
  token?: string,
  attemptId?: string,
): Promise<RequestInit> {
  const headers = { ...request.headers };
  let { body } = request;
  if (credentials?.language) headers.language = credentials.language();
  if (token) headers.authorization = `Bearer ${token}`;
  if (attemptId) headers["attempt-id"] = attemptId;
  if (request.retryKey) headers["idempotency-key"] = request.retryKey;
  // A plain-HTTP origin has no WebCrypto. Demo mode then takes the body as it is.
  if (request.encrypted && crypto.subtle) {
    const { encryptPayload } = await import("./encrypt-payload.ts");
    const { data, wrappedKey } = await encryptPayload(body);
    body = { data };
    headers.encryption = wrappedKey;
  }
  if (body === undefined) return { method, headers };
  if (body instanceof Blob)
    return { method, body, headers: { ...headers, "content-type": "application/octet-stream" } };
  headers["content-type"] = "application/json";
  return { method, headers, body: JSON.stringify(body) };
}

async function send(
  url: string,
  init: RequestInit,
  signal?: AbortSignal,
): Promise<[number, Reply]> {
  const controller = new AbortController();
  const timer = setTimeout(
    () => controller.abort(),
    init.body instanceof Blob ? UPLOAD_TIME_LIMIT : TIME_LIMIT,
  );
  const stopTiming = init.body instanceof Blob ? undefined : reportIfSlow();
  signal?.addEventListener("abort", () => controller.abort());
  try {
    const response = await fetch(url, { ...init, signal: controller.signal });
    return [response.status, await response.json()];
  } catch {
    throw noReply();
  } finally {
    clearTimeout(timer);
    stopTiming?.();
  }
}

/** Gives the function to call when the call has ended. */
function reportIfSlow(): () => void {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    watcher?.onSlowCalls(++slowCalls);
  }, SLOW_AFTER);
  return () => {
    clearTimeout(timer);
    if (isSlow) watcher?.onSlowCalls(--slowCalls);
  };
}
