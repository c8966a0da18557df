import type { FastifyReply } from "fastify";
import type { Failure } from "#contract/endpoint";
import { keepEnglish } from "#contract/player-text";
import { type Currency, showMoney } from "#maths/currency";
import { toDecimal } from "#maths/money";
import { fillPlaceholders } from "#maths/phrases";
import type { Platform } from "../platform.ts";
import type { Refusal } from "../refusal.ts";
import { languageOf } from "./caller-language.ts";

export function sendRefusal(
  platform: Platform,
  reply: FastifyReply,
  refusal: Refusal,
): FastifyReply {
  const { translate } = languageOf(platform, reply.request);
  const { retryAfter } = refusal.data;
  if (retryAfter !== undefined) reply.header("retry-after", String(retryAfter));
  return reply
    .code(refusal.status)
    .type("application/json")
    .send(JSON.stringify(toFailure(refusal, platform.config.currency, translate)));
}

/** The message is English. The page words its own from the values, which are translated. */
export function toFailure(refusal: Refusal, currency: Currency, translate = keepEnglish): Failure {
  const data: Record<string, unknown> = {};
  const values: Record<string, string> = {};
  for (const [name, value] of Object.entries(refusal.data)) {
    const isMoney = typeof value === "bigint";
    data[name] = isMoney ? toDecimal(value) : value;
    values[name] = isMoney ? showMoney(value, currency) : String(value);
  }
  const message = fillPlaceholders(refusal.template, values);
  for (const [name, value] of Object.entries(values)) values[name] = translate(value);
  const facts = Object.keys(data).length > 0 ? { data, values } : {};
  return { success: false, errorCode: refusal.code, message, field: refusal.field, ...facts };
}
