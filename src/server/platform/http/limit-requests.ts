import type { FastifyRequest } from "fastify";
import type { Endpoint } from "#contract/endpoint";
import type { Platform } from "../platform.ts";
import { addressLimitsOf, spendAddressQuota, spendQuota } from "../quotas.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { callerOf, originOf } from "./call.ts";
import { createFloodCounter } from "./count-floods.ts";

/** Several times what the fastest game and its page can ask. */
const REQUESTS_A_CALLER_A_MINUTE = 1_500;

/** Counts a request once its caller is known. Members are counted as members, wherever they are. */
export function createRequestLimits(
  platform: Platform,
): (
  request: FastifyRequest,
  endpoint: Endpoint,
) => Promise<Refusal | undefined> | Refusal | undefined {
  const countRequest = createFloodCounter(platform);

  return (request, { route, access, quota, signatureHeader }) => {
    const caller = callerOf(request, access);
    // One vendor calls for all its players.
    if (!platform.config.rateLimits || signatureHeader || (caller && quota?.per === "nobody"))
      return undefined;
    const { address } = originOf(request);
    const flood = caller
      ? countRequest(caller, REQUESTS_A_CALLER_A_MINUTE, false)
      : countRequest(address, addressLimitsOf(platform).read().requests, true);
    if (flood || !quota || isRefusal(request.caller)) return flood;

    if (quota.per === "address") return spendAddressQuota(platform, quota.setting, address);
    return quota.per === "caller"
      ? spendQuota(platform, `${route} ${caller ?? address}`, quota)
      : undefined;
  };
}
