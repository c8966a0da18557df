import type { IncomingMessage } from "node:http";
import { finished } from "node:stream/promises";
import type { FastifyReply, FastifyRequest } from "fastify";
import { createQueue } from "../queues.ts";
import { tooLarge } from "./refusals.ts";

/** Fills one buffer. Collecting the chunks and joining them would hold each upload twice. */
export async function readFileBody(
  request: FastifyRequest,
  stream: IncomingMessage,
): Promise<Buffer> {
  const limit = request.routeOptions.bodyLimit;
  const length = Number(request.headers["content-length"] ?? limit);
  if (length > limit) throw tooLarge(limit);
  const file = Buffer.alloc(length);
  let size = 0;
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    if (size + chunk.length > length) throw tooLarge(limit);
    size += chunk.copy(file, size);
  }
  return file.subarray(0, size);
}

/** The pages shrink photos to less than this, so a slow large upload holds up few others. */
export const LARGE_FILE = 2 * 1024 * 1024;

const inQueue = createQueue({ atOnce: 2, longest: 16 });

/** A large upload stays unread, and so out of memory, until those before it are answered. */
export async function awaitTurnToUpload(
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const { "content-length": length = 0, "transfer-encoding": isOpenEnded } = request.headers;
  if (!isOpenEnded && Number(length) <= LARGE_FILE) return;
  // The silence is ours meanwhile. The limit on a whole request still holds.
  request.socket.setTimeout(0);
  await new Promise<void>((begin, turnAway) => {
    inQueue(() => {
      begin();
      return finished(reply.raw);
    }).catch(turnAway);
  }).finally(() => request.socket.setTimeout(request.server.server.timeout));
}
