import { z } from "zod";
import { endpoint } from "./endpoint.ts";

const id = z.string().max(255).optional();

export const receiveXenditEvent = endpoint({
  route: "POST /payments/xendit/callback",
  summary: "Xendit's webhook for payments and payouts. It needs the x-callback-token header.",
  access: "public",
  alwaysOpen: true,
  bodyLimit: 64 * 1024,
  body: z.object({
    event: z.string().max(100),
    data: z.object({ payment_request_id: id, payment_id: id, reference_id: id }),
  }),
});
