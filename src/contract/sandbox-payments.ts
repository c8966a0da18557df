import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { amount } from "./fields.ts";

const params = z.object({ id: z.string().max(64) });

const reply = z.object({
  amount,
  status: z.enum(["pending", "paid", "declined", "expired", "cancelled"]),
  returnPath: z.string(),
});

export const readSandboxPayment = endpoint({
  route: "GET /sandbox/payments/:id",
  summary: "Demo mode: a payment, as the sandbox provider sees it",
  access: "public",
  alwaysOpen: true,
  params,
  reply,
});

export const paySandboxPayment = endpoint({
  route: "POST /sandbox/payments/:id/pay",
  summary: "Demo mode: pay, and have the sandbox report it",
  access: "public",
  alwaysOpen: true,
  params,
  reply,
});

export const declineSandboxPayment = endpoint({
  route: "POST /sandbox/payments/:id/decline",
  summary: "Demo mode: decline, and have the sandbox report it",
  access: "public",
  alwaysOpen: true,
  params,
  reply,
});

export const expireSandboxPayment = endpoint({
  route: "POST /sandbox/payments/:id/expire",
  summary: "Demo mode: let the time to pay run out. It can then still be paid, late.",
  access: "public",
  alwaysOpen: true,
  params,
  reply,
});
