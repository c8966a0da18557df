import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { QUEUE_NAMES } from "./queues.ts";

export const readWaitingWork = endpoint({
  route: "GET /admin/api/waiting",
  summary: "How much waits in each queue that the caller may open",
  access: "staff",
  permission: "own-account",
  poll: true,
  reply: z.partialRecord(z.enum(QUEUE_NAMES), z.number()),
});
