import { z } from "zod";
import type { PaymentProvider, PayoutReport, PayoutRequest } from "#modules/business/cashier";
import {
  type Connection,
  callXendit,
  toWire,
  unlessMissing,
  wireAmount,
  XenditError,
} from "./client.ts";
import { explain } from "./explain.ts";

const CHANNELS: Record<string, string> = { gcash: "PH_GCASH", maya: "PH_PAYMAYA" };

const RESULTS: Record<string, PayoutReport["result"]> = {
  SUCCEEDED: "confirm",
  FAILED: "fail",
  CANCELLED: "fail",
  COMPLIANCE_REJECTED: "fail",
  REVERSED: "reverse",
};

// These refuse the body itself, so no earlier try of it can have been accepted either.
// Any other error, a refused key included, says nothing about an earlier try.
const DEFINITE_REFUSALS = [
  "API_VALIDATION_ERROR",
  "CHANNEL_CODE_NOT_SUPPORTED",
  "MINIMUM_TRANSFER_LIMIT_ERROR",
  "MAXIMUM_TRANSFER_LIMIT_ERROR",
  "AMOUNT_INCREMENT_NOT_SUPPORTED",
  "CHANNEL_CODE_NOT_SUPPORTED_ERROR",
  "RECIPIENT_ACCOUNT_NUMBER_ERROR",
  "RECIPIENT_AMOUNT_ERROR",
  "COMPLIANCE_REJECTED",
];

const USUAL_STATUSES = ["ACCEPTED", "REQUESTED", "SUCCEEDED"];

const ACCOUNT_FAULTS = [
  "INVALID_DESTINATION",
  "DESTINATION_MAXIMUM_LIMIT",
  "ACCOUNT_NAME_MISMATCH",
  "RECIPIENT_ACCOUNT_NUMBER_ERROR",
];

function groundsOf(code: string): Pick<PayoutReport, "answer" | "isAccountAtFault"> {
  if (USUAL_STATUSES.includes(code)) return {};
  return { answer: explain(code), isAccountAtFault: ACCOUNT_FAULTS.includes(code) };
}

const payout = z
  .object({
    id: z.string(),
    reference_id: z.string(),
    amount: wireAmount,
    status: z.string(),
    failure_code: z.string().nullish(),
  })
  .transform(
    (reply): PayoutReport => ({
      provider: "xendit",
      reference: reply.reference_id,
      providerId: reply.id,
      amount: reply.amount,
      result: RESULTS[reply.status] ?? "wait",
      ...groundsOf(reply.failure_code ?? reply.status),
    }),
  );

// Xendit's SDK expects the list under `data`, and its reference page shows it bare.
const payouts = z
  .array(payout)
  .or(z.object({ data: z.array(payout) }).transform(({ data }) => data));

async function sendPayout(connection: Connection, request: PayoutRequest): Promise<PayoutReport> {
  const { reference, amount } = request;
  const body = {
    reference_id: reference,
    channel_code: request.bankCode ?? CHANNELS[request.channel],
    channel_properties: {
      account_number: request.accountNumber,
      account_holder_name: request.holderName,
    },
    amount: toWire(amount),
    currency: "PHP",
  };
  try {
    return payout.parse(
      await callXendit(connection, "/v2/payouts", {
        body,
        headers: { "idempotency-key": reference },
      }),
    );
  } catch (error) {
    if (!(error instanceof XenditError && DEFINITE_REFUSALS.includes(error.code))) throw error;
    return {
      provider: "xendit",
      reference,
      providerId: null,
      amount,
      result: "fail",
      ...groundsOf(error.code),
    };
  }
}

export function xenditPayouts(
  connection: Connection,
): Pick<PaymentProvider, "sendPayout" | "findPayout"> {
  return {
    sendPayout: (request) => sendPayout(connection, request),
    async findPayout(reference) {
      const path = `/v2/payouts?reference_id=${encodeURIComponent(reference)}`;
      const reply = await callXendit(connection, path).catch(unlessMissing);
      return payouts.parse(reply ?? []).find((report) => report.reference === reference);
    },
  };
}
