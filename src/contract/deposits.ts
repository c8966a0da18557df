import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { amount, moment, typedAmount } from "./fields.ts";

const depositStatus = z.enum(["pending", "paid", "failed", "expired"]);
export type DepositStatus = z.output<typeof depositStatus>;

const deposit = z.object({
  id: z.string(),
  method: z.string(),
  amount,
  status: depositStatus,
  payUrl: z.string().nullable(),
  createdAt: moment,
  expiresAt: moment,
});

export type Deposit = z.output<typeof deposit>;

export const listDepositMethods = endpoint({
  route: "GET /wps/relay/deposits/methods",
  summary: "The ways to deposit, with their limits",
  access: "real-member",
  reply: z.object({
    list: z.array(z.object({ method: z.string(), minimum: amount, maximum: amount })),
  }),
});

export const startDeposit = endpoint({
  route: "POST /wps/relay/deposits",
  summary: "Start a deposit, which the player then pays at `payUrl`",
  access: "real-member",
  movesMoney: true,
  quota: { limit: 60, minutes: 10, per: "caller" },
  body: z.object({ method: z.string().max(40), amount: typedAmount }),
  reply: deposit,
});

export const readDeposit = endpoint({
  route: "GET /wps/relay/deposits/:id",
  summary: "One of the member's deposits",
  access: "real-member",
  poll: true,
  params: z.object({ id: z.string().max(64) }),
  reply: deposit,
});
