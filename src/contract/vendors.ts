import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { amount, recordId, typedAmount } from "./fields.ts";
import { playerText } from "./player-text.ts";

/** The `bet` of a round that a vendor decides. */
export interface VendorBet {
  aggregator: string;
  transactionId: string;
  vendorRound: string | null;
  isFree: boolean;
}

export const readVendorRound = endpoint({
  route: "GET /wps/game/vendorRound",
  summary: "The address of the vendor's own record of one of the member's rounds",
  access: "member",
  quota: { limit: 30, minutes: 10, per: "caller" },
  query: z.object({ roundId: recordId }),
  reply: z.object({ url: z.string() }),
});

const name = z.string().min(1).max(100);

export const sendSandboxCall = endpoint({
  route: "POST /sandbox/vendor/calls",
  summary: "Demo mode: have the sandbox vendor sign a call and send it to the wallet",
  access: "public",
  alwaysOpen: true,
  quota: { per: "address", setting: "checks" },
  body: z.object({
    kind: z.enum(["balance", "bet", "win", "loss", "rollback"]),
    user: name,
    token: name,
    /** The ids of a round's calls follow from this, so the same call twice is a duplicate. */
    round: name,
    /** A win pays twice this. */
    stake: typedAmount,
    isForged: z.boolean().default(false),
  }),
  reply: z.object({ status: z.string(), balance: amount.nullable() }),
});

export type SandboxCall = z.input<typeof sendSandboxCall.body>;

export const readVendorRefusal = endpoint({
  route: "GET /wps/game/vendorRefusal",
  summary:
    "The limit for which a bet in a vendor's game was refused in the last 20 seconds, if any",
  access: "member",
  poll: true,
  reply: z.object({
    refusal: z
      .object({
        errorCode: z.string(),
        message: z.string(),
        values: z.record(z.string(), playerText).optional(),
      })
      .nullable(),
  }),
});
