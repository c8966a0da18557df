import type {
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  HTTPMethods,
  RouteOptions,
} from "fastify";
import type { Access, Endpoint, ReplyOf } from "#contract/endpoint";
import type { Platform } from "../platform.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { answerOnce, takesAttemptId } from "./answer-once.ts";
import { type Call, type Callers, originOf, type RawReply } from "./call.ts";
import { languageOf } from "./caller-language.ts";
import { createCapacity } from "./capacity.ts";
import { openPayload } from "./encrypted-payload.ts";
import { createRequestLimits } from "./limit-requests.ts";
import { awaitTurnToUpload, LARGE_FILE, readFileBody } from "./read-file-body.ts";
import { readInput } from "./read-input.ts";
import { refuse } from "./refusals.ts";
import { sendRefusal } from "./send-refusal.ts";
import { sendRaw, sendValue } from "./send-reply.ts";

type Answer<Value> = Value | Refusal | Promise<Value | Refusal>;
type Check<Value> = (request: FastifyRequest, endpoint: Endpoint) => Answer<Value>;
type Handler<Definition extends Endpoint, Value> = (call: Call<Definition>) => Answer<Value>;

/** The only way to add a route, so that none exists without saying who may call it. */
export interface Router {
  /** Every route that is served. */
  endpoints: Endpoint[];
  /** Answers with `{success: true, value}`. */
  route<Definition extends Endpoint>(
    endpoint: Definition,
    handle: Handler<Definition, ReplyOf<Definition>>,
  ): void;
  raw<Definition extends Endpoint>(
    endpoint: Definition,
    handle: Handler<Definition, RawReply>,
  ): void;
  /** Identifies the caller for one kind of access. A kind without a guard admits nobody. */
  guard<Kind extends Access>(access: Kind, identify: Check<Callers[Kind]>): void;
  /** Adds a check that can close every route that is not `alwaysOpen`. */
  gate(check: Check<undefined>): void;
}

declare module "fastify" {
  interface FastifyRequest {
    caller: unknown;
  }
}

const FILE_TYPES = /^(application\/octet-stream|image\/|text\/csv)/;

export function createRouter(server: FastifyInstance, platform: Platform): Router {
  const guards = new Map<Access, Check<unknown>>([["public", () => null]]);
  const gates: Check<undefined>[] = [];
  const endpoints: Endpoint[] = [];
  const limitRequest = createRequestLimits(platform);
  const capacity = createCapacity(platform.config.maxRequests);
  server.decorateRequest("caller", null);
  server.addContentTypeParser(FILE_TYPES, readFileBody);

  async function admit(request: FastifyRequest, endpoint: Endpoint): Promise<Refusal | undefined> {
    const isAlwaysOpen = endpoint.alwaysOpen || endpoint.route.includes(" /admin/");
    for (const gate of isAlwaysOpen ? [] : gates) {
      const refusal = await gate(request, endpoint);
      if (refusal) return refusal;
    }
    const guard = guards.get(endpoint.access);
    request.caller = guard ? await guard(request, endpoint) : refuse("forbidden");
    const tooMany = await limitRequest(request, endpoint);
    return tooMany ?? (isRefusal(request.caller) ? request.caller : undefined);
  }

  function add<Definition extends Endpoint, Value>(
    endpoint: Definition,
    handle: Handler<Definition, Value>,
    send: (reply: FastifyReply, value: Value) => FastifyReply,
  ): void {
    const [method, url = ""] = endpoint.route.split(" ");
    endpoints.push(endpoint);
    const refuseIfBusy = (): Refusal | undefined =>
      endpoint.neverBusy ? undefined : capacity.refuseIfFull();
    async function answer(request: FastifyRequest, reply: FastifyReply): Promise<Value | Refusal> {
      const call = await readCall(platform, endpoint, request, reply);
      return isRefusal(call) ? call : handle(call);
    }
    const route: RouteOptions = {
      method: method as HTTPMethods,
      url,
      bodyLimit: endpoint.bodyLimit,
      ...((endpoint.bodyLimit ?? 0) > LARGE_FILE && { preParsing: awaitTurnToUpload }),
      ...(takesAttemptId(endpoint) && answerOnce(platform, endpoint)),

      async onRequest(request, reply) {
        reply.header("cache-control", "no-store");
        const refusal = refuseIfBusy() ?? (await capacity.hold(admit(request, endpoint)));
        if (refusal) return sendRefusal(platform, reply, refusal);
      },
      async handler(request, reply) {
        const value = refuseIfBusy() ?? (await capacity.hold(answer(request, reply)));
        return isRefusal(value) ? sendRefusal(platform, reply, value) : send(reply, value);
      },
    };
    if (endpoint.signatureHeader) addWithRawBody(server, route);
    else server.route(route);
  }

  return {
    endpoints,
    route(endpoint, handle) {
      add(endpoint, handle, (reply, value) =>
        sendValue(reply, endpoint, value, languageOf(platform, reply.request).translate),
      );
    },
    raw(endpoint, handle) {
      add(endpoint, handle, (reply, raw) => sendRaw(reply, endpoint, raw));
    },
    guard: (access, identify) => guards.set(access, identify),
    gate: (check) => gates.push(check),
  };
}

/** In a scope of its own, so that no parser sees the body before its signature is checked. */
function addWithRawBody(server: FastifyInstance, route: RouteOptions): void {
  void server.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_, bytes, done) => done(null, bytes));
    scope.route(route);
  });
}

async function readCall<Definition extends Endpoint>(
  platform: Platform,
  endpoint: Definition,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Call<Definition> | Refusal> {
  const plainBody = endpoint.encrypted ? await openPayload(platform, request) : request.body;
  if (isRefusal(plainBody)) return plainBody;

  const params = endpoint.params && readInput(endpoint.params, request.params);
  const query = endpoint.query && readInput(endpoint.query, request.query);
  const body =
    endpoint.body && !endpoint.signatureHeader && readInput(endpoint.body, plainBody ?? {});
  const retryKey = endpoint.movesMoney && readRetryKey(request);
  const refusal = [params, query, body, retryKey].find(isRefusal);
  if (refusal) return refusal;
  const { caller } = request;
  const call = { caller, params, query, body, retryKey, origin: originOf(request), request, reply };
  return Object.assign(call, languageOf(platform, request)) as Call<Definition>;
}

function readRetryKey(request: FastifyRequest): string | Refusal {
  const key = request.headers["idempotency-key"];
  const isValid = typeof key === "string" && /^[ -~]{1,128}$/.test(key);
  return isValid ? key : refuse("retry_key_required");
}
