import { z } from "zod";
import type { SmsSender } from "#modules/base/codes";
import { type Environment, readEnvironment } from "#platform/config";

const settings = z.object({
  TWILIO_ACCOUNT_SID: z.string().regex(/^AC[0-9a-f]{32}$/i, "must be AC and 32 hex digits"),
  TWILIO_AUTH_TOKEN: z.string("is required"),
  TWILIO_FROM: z.string("is required"),
  TWILIO_API_URL: z.url("must be a URL").default("https://api.twilio.com"),
});

const reply = z.object({ sid: z.string(), status: z.unknown(), code: z.number() }).partial();
const CODE_LIFETIME_SECONDS = "300";

export function twilioSender(environment: Environment, timeLimit: number): SmsSender | undefined {
  if (!environment.TWILIO_ACCOUNT_SID) return undefined;
  const {
    TWILIO_ACCOUNT_SID: account,
    TWILIO_AUTH_TOKEN: token,
    TWILIO_FROM: from,
    TWILIO_API_URL: apiUrl,
  } = readEnvironment(settings, environment);
  const senderField = /^MG[0-9a-f]{32}$/i.test(from) ? "MessagingServiceSid" : "From";

  // Never retried: Twilio has no idempotency key, so a retry could send twice.
  return async ({ to, text }) => {
    const response = await fetch(new URL(`/2010-04-01/Accounts/${account}/Messages.json`, apiUrl), {
      method: "POST",
      headers: { authorization: `Basic ${Buffer.from(`${account}:${token}`).toString("base64")}` },
      body: new URLSearchParams({
        To: to,
        Body: text,
        [senderField]: from,
        ValidityPeriod: CODE_LIFETIME_SECONDS,
      }),
      signal: AbortSignal.timeout(timeLimit),
    });
    const body = await response.json().catch(() => ({}));
    const { sid, status, code } = reply.parse(body);
    if (response.ok && sid && status !== "failed" && status !== "undelivered") return;
    throw new Error(`Twilio answered HTTP ${response.status}, code ${code ?? "none"}`);
  };
}
