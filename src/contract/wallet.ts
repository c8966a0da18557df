import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { amount } from "./fields.ts";

export const readWallet = endpoint({
  route: "GET /wps/wallets/gcs",
  summary: "The member's balances",
  access: "member",
  poll: true,
  reply: z.object({ sumBalance: amount, cash: amount, bonus: amount, held: amount, debt: amount }),
});
