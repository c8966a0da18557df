import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { amount } from "./fields.ts";

export const readWallet = endpoint({
  route: "GET /wps/wallets/gcs",
  summary: "The member's balances",
  access: "member",
  alwaysOpen: true,
  poll: true,
  reply: z.object({ sumBalance: amount, cash: amount, bonus: amount, held: amount, debt: amount }),
});

export const readRetryKey = endpoint({
  route: "GET /wps/wallets/retryKeys/:retryKey",
  summary: "Whether the member's call with this Idempotency-Key went through",
  access: "member",
  params: z.object({ retryKey: z.string().max(100) }),
  reply: z.object({ isUsed: z.boolean() }),
});
