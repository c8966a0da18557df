import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import compress from "@fastify/compress";
import cookie from "@fastify/cookie";
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { MINUTE, SECOND } from "../clock.ts";
import { isContention, isOutage } from "../database/faults.ts";
import { requestSeconds } from "../metrics.ts";
import { errorCodeOf } from "../operator-error.ts";
import type { Platform } from "../platform.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { refuse, tooLarge } from "./refusals.ts";
import { securityHeaders } from "./security-headers.ts";
import { sendRefusal } from "./send-refusal.ts";

const BODY_LIMIT = 16 * 1024;
/** Longer than the pause between a live stream's heartbeats. */
const LONGEST_SILENCE = 30 * SECOND;
const REQUEST_ID = "x-request-id";

export async function createServer(platform: Platform): Promise<FastifyInstance> {
  const { config } = platform;
  const answerError = (error: unknown, request: FastifyRequest, reply: FastifyReply): void => {
    sendRefusal(platform, reply, refusalFor(platform, error, request));
  };
  const server = Fastify({
    bodyLimit: BODY_LIMIT,
    requestTimeout: 2 * MINUTE,
    connectionTimeout: LONGEST_SILENCE,
    http: { headersTimeout: 15 * SECOND, connectionsCheckingInterval: 5 * SECOND },
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    genReqId: ({ headers }) => requestIdOf(headers[REQUEST_ID], config.trustedProxies),
    frameworkErrors: answerError,
    routerOptions: { ignoreTrailingSlash: true },
  });
  server.setErrorHandler(answerError);
  closeSilentConnections(server);
  acceptBodies(server);
  addHeaders(server, platform);
  recordRequests(server, platform);

  await server.register(cookie);
  await server.register(compress, { globalDecompression: false, encodings: ["br", "gzip"] });

  return server;
}

/** Silence is the caller's fault only until the whole request is here, and once the reply has begun. */
function closeSilentConnections(server: FastifyInstance): void {
  const replies = new WeakMap<Socket, ServerResponse>();
  server.server.on("request", ({ socket }, reply) => replies.set(socket, reply));
  server.server.on("timeout", (socket: Socket) => {
    const reply = replies.get(socket);
    if (!reply?.req.complete || reply.headersSent) socket.destroy();
  });
}

function acceptBodies(server: FastifyInstance): void {
  const parseJson = server.getDefaultJsonParser("error", "error");
  const asText = { parseAs: "string" } as const;
  server.removeAllContentTypeParsers();
  // Many clients send the JSON content type on every call, with or without a body.
  server.addContentTypeParser<string>("application/json", asText, (request, text, done) =>
    text === "" ? done(null, undefined) : parseJson(request, text, done),
  );
  server.addContentTypeParser<string>(
    "application/x-www-form-urlencoded",
    asText,
    (_, text, done) => done(null, Object.fromEntries(new URLSearchParams(text))),
  );
}

/** A proxy's own id is kept, so that its log and ours can be joined. */
function requestIdOf(given: unknown, trustedProxies: string[]): string {
  const isUsable = typeof given === "string" && /^[\w-]{8,64}$/.test(given);
  return isUsable && trustedProxies.length > 0 ? given : randomUUID();
}

function addHeaders(server: FastifyInstance, { config }: Platform): void {
  const headers = securityHeaders(config.publicUrl?.startsWith("https:") ?? false);
  server.addHook("onRequest", (request, reply, done) => {
    reply.headers(headers).header(REQUEST_ID, request.id);
    done();
  });
}

function recordRequests(server: FastifyInstance, { log }: Platform): void {
  server.addHook("onResponse", (request, { statusCode: status, elapsedTime }, done) => {
    // The route's pattern, never the URL: a query or a path can hold a ticket.
    const route = `${request.method} ${request.routeOptions.url ?? "(unknown)"}`;
    requestSeconds.observe({ route, status }, elapsedTime / SECOND);
    const facts = { requestId: request.id, route, status, milliseconds: Math.round(elapsedTime) };
    log[status < 400 ? "debug" : "info"](facts, "Request");
    done();
  });
}

function refusalFor({ log }: Platform, error: unknown, request: FastifyRequest): Refusal {
  if (isRefusal(error)) return error;
  switch (errorCodeOf(error)) {
    case "FST_ERR_CTP_BODY_TOO_LARGE":
      return tooLarge(request.routeOptions.bodyLimit);
    case "FST_ERR_CTP_INVALID_JSON_BODY":
      return refuse("malformed_json");
    case "FST_ERR_CTP_INVALID_MEDIA_TYPE":
      return refuse("unsupported_media_type");
  }
  if (error instanceof Error && "statusCode" in error && Number(error.statusCode) < 500) {
    return refuse("malformed_request", { cause: error.message.slice(0, 200) });
  }
  log.error({ err: error, requestId: request.id }, "A request failed");
  if (isOutage(error) || isContention(error)) return refuse("unavailable", { retryAfter: 5 });
  return refuse("unknown_error", { requestId: request.id });
}
