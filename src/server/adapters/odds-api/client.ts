import { z } from "zod";
import type { Credits, FeedReply } from "#modules/products/sports";

export interface Connection {
  apiUrl: string;
  key: string;
  timeLimit: number;
  stopping: AbortSignal;
}

const LARGEST_REPLY = 16 * 1024 * 1024;

const failure = z.object({ error_code: z.string() });

/**
 * The key travels in the address, which an error or a reply may quote. So nothing that was thrown
 * or sent leaves this file: every problem is one of our own sentences.
 */
export async function callOddsApi(
  { apiUrl, key, timeLimit, stopping }: Connection,
  path: string,
  query: Record<string, string>,
): Promise<FeedReply<unknown[]>> {
  const address = `${apiUrl.replace(/\/+$/, "")}${path}?${new URLSearchParams({ ...query, apiKey: key })}`;
  const timeout = AbortSignal.timeout(timeLimit);
  try {
    const signal = AbortSignal.any([timeout, stopping]);
    const response = await fetch(address, { redirect: "error", signal });
    return readReply(response, await readJson(response));
  } catch {
    const problem = timeout.aborted
      ? "The feed did not answer in time."
      : "The feed could not be reached.";
    return { problem, isGeneral: false };
  }
}

async function readJson({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > LARGEST_REPLY) return undefined;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}

function readReply({ ok, status, headers }: Response, body: unknown): FeedReply<unknown[]> {
  const credits = creditsOf(headers);
  if (ok && Array.isArray(body)) return { credits, value: body };
  if (failure.safeParse(body).data?.error_code === "OUT_OF_USAGE_CREDITS") {
    const none = { left: 0, used: credits?.used ?? null };
    return { credits: none, problem: "The plan's credits are used up.", isGeneral: true };
  }
  return { credits, problem: explain(status), isGeneral: [401, 403, 429].includes(status) };
}

function explain(status: number): string {
  if (status < 300) return "The feed's reply could not be read.";
  if (status === 401 || status === 403) return "The feed refused ODDS_API_KEY.";
  if (status === 404) return "The feed does not know this league.";
  if (status === 422) return "The feed refused the request. Check the bookmakers and markets.";
  if (status === 429) return "The feed asked us to slow down.";
  return `The feed failed, with HTTP ${status}.`;
}

function creditsOf(headers: Headers): Credits | undefined {
  const [left = null, used = null] = ["remaining", "used"].map((name) => {
    const text = headers.get(`x-requests-${name}`) ?? "";
    return /^-?\d{1,9}(\.\d+)?$/.test(text) ? Math.max(0, Math.floor(Number(text))) : null;
  });
  return left === null ? undefined : { left, used };
}
