import { z } from "zod";
import { regularExpression } from "#contract/site-settings";
import type { SmsSender } from "#modules/base/codes";
import { type Environment, readEnvironment } from "#platform/config";

const settings = z.object({
  SMS_GATEWAY_URL: z.url({ protocol: /^https?$/, error: "must be an http or https URL" }),
  SMS_GATEWAY_FORMAT: z
    .enum(["form", "json", "query"], "must be form, json or query")
    .default("form"),
  SMS_GATEWAY_FIELDS: z
    .string("is required")
    .regex(/\{text\}/, "must hold {text}")
    .regex(/\{(to|digits)\}/, "must hold {to} or {digits}"),
  SMS_GATEWAY_AUTHORIZATION: z.string().optional(),
  SMS_GATEWAY_SUCCESS: regularExpression.default(""),
});

/** Values are filled in after the template is split, so no text can add a field. */
function fillFields(template: string, values: Record<string, string>): URLSearchParams {
  const fields = new URLSearchParams();
  for (const [name, value] of new URLSearchParams(template)) {
    fields.append(
      name,
      value.replace(/\{(to|digits|text)\}/g, (_, key: string) => values[key] ?? ""),
    );
  }
  return fields;
}

/** Any provider that takes one HTTP call a message. */
export function gatewaySender(environment: Environment, timeLimit: number): SmsSender | undefined {
  if (!environment.SMS_GATEWAY_URL) return undefined;
  const gateway = readEnvironment(settings, environment);
  const { SMS_GATEWAY_FORMAT: format, SMS_GATEWAY_AUTHORIZATION: authorization } = gateway;

  return async ({ to, text }) => {
    const fields = fillFields(gateway.SMS_GATEWAY_FIELDS, { to, digits: to.slice(1), text });
    const url = new URL(gateway.SMS_GATEWAY_URL);
    if (format === "query") {
      for (const [name, value] of fields) url.searchParams.append(name, value);
    }
    const bodies = {
      form: fields,
      json: JSON.stringify(Object.fromEntries(fields)),
      query: undefined,
    };
    const response = await fetch(url, {
      method: format === "query" ? "GET" : "POST",
      headers: {
        ...(authorization && { authorization }),
        ...(format === "json" && { "content-type": "application/json" }),
      },
      body: bodies[format],
      redirect: "error",
      signal: AbortSignal.timeout(timeLimit),
    });
    const isAccepted = new RegExp(gateway.SMS_GATEWAY_SUCCESS, "u").test(await response.text());
    if (!response.ok) throw new Error(`The SMS gateway answered HTTP ${response.status}`);
    if (!isAccepted) throw new Error("The SMS gateway's reply does not match SMS_GATEWAY_SUCCESS");
  };
}
