import { z } from "zod";
import { endpoint } from "./endpoint.ts";

export const SIGNATURE_HEADER = "X-Hub88-Signature";

const text = z
  .string()
  .min(1)
  .max(255)
  .refine((value) => !value.includes("\0"));
const flag = z.boolean().nullish();

const userCall = z.object({ user: text, request_uuid: text });
const sessionCall = userCall.extend({ token: text });
const transactionCall = sessionCall.extend({
  game_code: text,
  transaction_uuid: text,
  round: text.or(z.literal("")).nullish(),
  round_closed: flag,
});
const reference = { reference_transaction_uuid: text };
const moneyCall = transactionCall.extend({
  /** In units of 1/100,000, which are the ledger's own. */
  amount: z.number().int().min(0),
  currency: text,
  is_free: flag,
  is_supplier_promo: flag,
});

/** The seamless wallet that Hub88 calls. Unknown fields are ignored, because it adds new ones. */
export function walletEndpoints(aggregator: string) {
  const call = <Body extends z.ZodType>(path: string, summary: string, body: Body) =>
    endpoint({
      route: `POST /vendors/${aggregator}/${path}`,
      summary: `${summary}. Always HTTP 200, with the result in \`status\``,
      access: "public",
      signatureHeader: SIGNATURE_HEADER,
      alwaysOpen: true,
      bodyLimit: 256 * 1024,
      produces: "application/json",
      body,
    });
  return {
    info: call("user/info", "Whether a player exists", userCall),
    balance: call("user/balance", "A player's balance", sessionCall),
    bet: call("transaction/bet", "Take a stake", moneyCall),
    win: call("transaction/win", "Pay a bet", moneyCall.extend(reference)),
    rollback: call(
      "transaction/rollback",
      "Undo a bet or a win",
      transactionCall.extend(reference),
    ),
  };
}
