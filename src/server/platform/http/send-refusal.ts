import type { FastifyReply } from "fastify";
import type { Failure } from "#contract/endpoint";
import { type Currency, showMoney } from "#maths/currency";
import { toDecimal } from "#maths/money";
import type { Refusal } from "../refusal.ts";

export function sendRefusal(
  reply: FastifyReply,
  refusal: Refusal,
  currency: Currency,
): FastifyReply {
  const { retryAfter } = refusal.data;
  if (retryAfter !== undefined) reply.header("retry-after", String(retryAfter));
  return reply
    .code(refusal.status)
    .type("application/json")
    .send(JSON.stringify(toFailure(refusal, currency)));
}

export function toFailure(refusal: Refusal, currency: Currency): Failure {
  const data: Record<string, unknown> = {};
  const values: Record<string, string> = {};
  for (const [name, value] of Object.entries(refusal.data)) {
    const isMoney = typeof value === "bigint";
    data[name] = isMoney ? toDecimal(value) : value;
    values[name] = isMoney ? showMoney(value, currency) : String(value);
  }
  const message = refusal.template.replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? "");
  const facts = Object.keys(data).length > 0 ? { data, values } : {};
  return { success: false, errorCode: refusal.code, message, field: refusal.field, ...facts };
}
