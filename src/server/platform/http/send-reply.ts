import type { OutgoingHttpHeaders } from "node:http";
import { brotliCompressSync, constants } from "node:zlib";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Endpoint } from "#contract/endpoint";
import { parseReply, type Translate } from "#contract/player-text";
import type { RawReply } from "./call.ts";

interface Encoded {
  json: string;
  brotli?: Buffer;
}

const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

const sharedValues = new WeakMap<object, Map<Translate, Encoded>>();

/** Marks a value that one route gives to many callers, so that it is encoded once. It must not change. */
export function shareReply<Value extends object>(value: Value): Value {
  sharedValues.set(value, new Map());
  return value;
}

export function takesBrotli({ headers }: FastifyRequest): boolean {
  return /\bbr\b(?!;\s*q=0(?!\.\d*[1-9]))/.test(headers["accept-encoding"] ?? "");
}

export function sendValue(
  reply: FastifyReply,
  endpoint: Endpoint,
  value: unknown,
  translate: Translate,
): FastifyReply {
  const envelope = (): object => {
    const parsed = endpoint.reply && parseReply(endpoint.reply, value, translate);
    return { success: true, value: parsed ?? null };
  };
  const encodings = sharedValues.get(value as object);
  if (!encodings) return reply.send(envelope());

  const encoded: Encoded = encodings.get(translate) ?? { json: JSON.stringify(envelope()) };
  encodings.set(translate, encoded);
  reply.type("application/json; charset=utf-8");
  if (!takesBrotli(reply.request)) return reply.send(encoded.json);
  encoded.brotli ??= brotliCompressSync(encoded.json, BROTLI);
  return reply.headers({ "content-encoding": "br", vary: "accept-encoding" }).send(encoded.brotli);
}

export function sendRaw(reply: FastifyReply, endpoint: Endpoint, raw: RawReply): FastifyReply {
  const { body, status = 200, type, headers = {}, takeOver } = raw;
  reply.type(type ?? endpoint.produces ?? "application/octet-stream");
  reply.code(status).headers(headers);
  if (!takeOver) return reply.send(body);

  const response = reply.hijack().raw;
  // The caller has left already, so no "close" would follow.
  if (response.destroyed) return reply;
  // The body then ends with the connection, and each write is one piece instead of a chunk's four.
  response.removeHeader("transfer-encoding");
  response.writeHead(status, { ...reply.getHeaders(), connection: "close" } as OutgoingHttpHeaders);
  takeOver(response);
  return reply;
}
