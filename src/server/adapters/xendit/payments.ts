import { z } from "zod";
import { pesos } from "#maths/money";
import type {
  DeclaredMethod,
  OpenedPayment,
  PaymentProvider,
  PaymentReport,
} from "#modules/business/cashier";
import { type Connection, callXendit, toWire, unlessMissing, wireAmount } from "./client.ts";

const headers = { "api-version": "2024-11-11" };
const CHANNELS: Record<string, string> = { gcash: "GCASH", maya: "PAYMAYA", qrph: "QRPH" };

export const DEPOSIT_METHODS: DeclaredMethod[] = [
  { code: "gcash", direction: "deposit", channel: "gcash", name: "GCash" },
  { code: "maya", direction: "deposit", channel: "maya", name: "Maya" },
  { code: "qrph", direction: "deposit", channel: "qrph", name: "QR Ph", largest: pesos("50000") },
];

/** The standard behind QR Ph allows no longer text. */
const qrText = z.string().min(1).max(512);

const RESULTS: Record<string, PaymentReport["result"]> = {
  SUCCEEDED: "pay",
  FAILED: "fail",
  CANCELED: "fail",
  EXPIRED: "expire",
};

const opened = z.object({
  payment_request_id: z.string(),
  actions: z.array(z.object({ type: z.unknown(), descriptor: z.unknown(), value: z.unknown() })),
});

/** A request, or a payment made on one. */
const record = z.object({
  latest_payment_id: z.string().nullish(),
  payment_request_id: z.string(),
  reference_id: z.string(),
  status: z.string(),
  request_amount: wireAmount,
  currency: z.string(),
});

function pageOf({ actions }: z.output<typeof opened>): string {
  const redirects = actions.filter(({ type }) => type === "REDIRECT_CUSTOMER");
  const action =
    redirects.find(({ descriptor }) => descriptor === "WEB_URL") ??
    redirects.find(({ descriptor }) => descriptor === "DEEPLINK_URL");
  return z.url({ protocol: /^(https?|gcash|paymaya)$/ }).parse(action?.value);
}

function codeOf({ actions }: z.output<typeof opened>): string {
  const action = actions.find(
    ({ type, descriptor }) => type === "PRESENT_TO_CUSTOMER" && descriptor === "QR_STRING",
  );
  return qrText.parse(action?.value);
}

type XenditRecord = z.output<typeof record>;

async function readRecord(
  connection: Connection,
  kind: "payment_requests" | "payments",
  id: string,
): Promise<XenditRecord | undefined> {
  const path = `/v3/${kind}/${encodeURIComponent(id)}`;
  const reply = await callXendit(connection, path, { headers }).catch(unlessMissing);
  return reply ? record.parse(reply) : undefined;
}

/** A payment can succeed on a request that stays expired. */
async function readOutcome(
  connection: Connection,
  requestId: string,
  claimedId: string | undefined,
): Promise<XenditRecord | undefined> {
  const request = await readRecord(connection, "payment_requests", requestId);
  const paymentId = claimedId ?? request?.latest_payment_id;
  if (!request || request.status === "SUCCEEDED" || !paymentId) return request;
  const payment = await readRecord(connection, "payments", paymentId);
  const isPaid = payment?.status === "SUCCEEDED" && payment.payment_request_id === requestId;
  return isPaid ? payment : request;
}

export function xenditPayments(
  connection: Connection,
): Pick<PaymentProvider, "openPayment" | "readPayment"> {
  return {
    // Never retried: the call has no idempotency key, and a second request could be paid too.
    async openPayment({ reference, channel, amount, siteUrl, returnPath }): Promise<OpenedPayment> {
      const isQr = channel === "qrph";
      const returnUrl = siteUrl + returnPath;
      const waysBack = {
        success_return_url: returnUrl,
        failure_return_url: returnUrl,
        cancel_return_url: returnUrl,
      };
      const body = {
        reference_id: reference,
        type: "PAY",
        country: "PH",
        currency: "PHP",
        request_amount: toWire(amount),
        capture_method: "AUTOMATIC",
        channel_code: CHANNELS[channel],
        channel_properties: isQr ? {} : waysBack,
      };
      const reply = opened.parse(
        await callXendit(connection, "/v3/payment_requests", { body, headers }),
      );
      const requestId = reply.payment_request_id;
      return isQr ? { requestId, qrCode: codeOf(reply) } : { requestId, payUrl: pageOf(reply) };
    },

    async readPayment(requestId, paymentId) {
      const request = await readOutcome(connection, requestId, paymentId);
      if (!request) return undefined;
      return {
        provider: "xendit",
        reference: request.reference_id,
        providerId: request.payment_request_id,
        amount: request.request_amount,
        currency: request.currency,
        result: RESULTS[request.status] ?? "wait",
      };
    },
  };
}
