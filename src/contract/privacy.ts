import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { moment } from "./fields.ts";

export const newRequest = z.object({
  kind: z.enum(["access", "correction", "erasure", "objection"]),
  detail: z.string().trim().min(3).max(2_000),
});

export type NewRequest = z.output<typeof newRequest>;

export const privacyRequest = newRequest.extend({
  id: z.string(),
  detail: z.string(),
  receivedAt: moment,
  dueOn: z.string(),
  status: z.enum(["open", "granted", "refused"]),
  answer: z.string().nullable(),
});

export type PrivacyRequest = z.output<typeof privacyRequest>;

export const listOwnRequests = endpoint({
  route: "GET /wps/member/privacyRequests",
  summary: "The member's latest 20 requests about their data, with the answers",
  access: "real-member",
  alwaysOpen: true,
  reply: z.object({ list: z.array(privacyRequest) }),
});

export const makeRequest = endpoint({
  route: "POST /wps/member/privacyRequests",
  summary: "Ask to see, correct or erase one's data, or object to a use of it",
  access: "real-member",
  alwaysOpen: true,
  quota: { limit: 10, minutes: 24 * 60, per: "caller" },
  body: newRequest,
});
