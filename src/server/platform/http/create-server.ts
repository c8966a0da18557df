import { randomUUID } from "node:crypto";
import compress from "@fastify/compress";
import cookie from "@fastify/cookie";
import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import helmet from "helmet";
import { MINUTE } from "../clock.ts";
import { isOutage } from "../database/faults.ts";
import { errorCodeOf } from "../operator-error.ts";
import type { Platform } from "../platform.ts";
import { overQuota } from "../quotas.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { refuse } from "./refusals.ts";
import { sendRefusal } from "./send-refusal.ts";

const BODY_LIMIT = 16 * 1024;
// Generous, because a mobile carrier puts many players behind one address.
const REQUESTS_PER_ADDRESS_A_MINUTE = 3_000;

export async function createServer(platform: Platform): Promise<FastifyInstance> {
  const { config } = platform;
  const answerError = (error: unknown, request: FastifyRequest, reply: FastifyReply): void => {
    sendRefusal(reply, refusalFor(platform, error, request), config.currency);
  };
  const server = Fastify({
    bodyLimit: BODY_LIMIT,
    requestTimeout: 2 * MINUTE,
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    genReqId: () => randomUUID(),
    frameworkErrors: answerError,
    routerOptions: { ignoreTrailingSlash: true },
  });
  server.setErrorHandler(answerError);
  acceptBodies(server);
  logRequests(server, platform);

  await server.register(cookie);
  await server.register(compress, { globalDecompression: false, encodings: ["br", "gzip"] });
  addSecurityHeaders(server, config.publicUrl?.startsWith("https:") ?? false);
  if (config.rateLimits) await limitFloods(server);
  return server;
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

function logRequests(server: FastifyInstance, { log }: Platform): void {
  server.addHook("onResponse", (request, reply, done) => {
    const level = reply.statusCode < 400 ? "debug" : "info";
    if (log.isLevelEnabled(level)) {
      // The route's pattern, never the URL: a query or a path can hold a ticket.
      const route = `${request.method} ${request.routeOptions.url ?? "(unknown)"}`;
      const milliseconds = Math.round(reply.elapsedTime);
      log[level](
        { requestId: request.id, route, status: reply.statusCode, milliseconds },
        "Request",
      );
    }
    done();
  });
}

// Not @fastify/helmet, which rebuilds its headers on every request.
function addSecurityHeaders(server: FastifyInstance, isHttps: boolean): void {
  const setHeaders = helmet({
    // Nothing may load from an API reply. Each page sends a policy of its own.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    // Browsers complain about these on a plain-HTTP origin.
    strictTransportSecurity: isHttps,
    crossOriginOpenerPolicy: isHttps && { policy: "same-origin-allow-popups" },
    originAgentCluster: isHttps,
  });
  server.addHook("onRequest", (request, reply, done) =>
    setHeaders(request.raw, reply.raw, () => done()),
  );
}

async function limitFloods(server: FastifyInstance): Promise<void> {
  await server.register(rateLimit, {
    max: REQUESTS_PER_ADDRESS_A_MINUTE,
    timeWindow: MINUTE,
    global: false,
    allowList: (request) => request.routeOptions.config.isSigned === true,
    errorResponseBuilder: (_request, { max, ttl }) => overQuota(max, 1, ttl),
  });
  // On the whole server, so that it runs before any route's guard reaches the database.
  server.addHook("onRequest", server.rateLimit());
}

function refusalFor({ log }: Platform, error: unknown, request: FastifyRequest): Refusal {
  if (isRefusal(error)) return error;
  switch (errorCodeOf(error)) {
    case "FST_ERR_CTP_BODY_TOO_LARGE":
      return refuse("body_too_large", { limit: request.routeOptions.bodyLimit });
    case "FST_ERR_CTP_INVALID_JSON_BODY":
      return refuse("malformed_json");
    case "FST_ERR_CTP_INVALID_MEDIA_TYPE":
      return refuse("unsupported_media_type");
  }
  if (error instanceof Error && "statusCode" in error && Number(error.statusCode) < 500) {
    return refuse("malformed_request", { cause: error.message.slice(0, 200) });
  }
  log.error({ err: error, requestId: request.id }, "A request failed");
  if (isOutage(error)) return refuse("unavailable", { retryAfter: 5 });
  return refuse("unknown_error", { requestId: request.id });
}
