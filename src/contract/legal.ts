import { z } from "zod";
import { endpoint } from "./endpoint.ts";

const legalDocument = z.enum(["terms", "privacy"]);
export type LegalDocument = z.output<typeof legalDocument>;

const unaccepted = z.object({
  list: z.array(z.object({ document: legalDocument, version: z.string().max(40) })).max(2),
});

export type Unaccepted = z.output<typeof unaccepted>;

export const listUnaccepted = endpoint({
  route: "GET /wps/member/legal",
  summary: "The changed terms or privacy notice that the member must accept to deposit or bet",
  access: "member",
  poll: true,
  alwaysOpen: true,
  reply: unaccepted,
});

export const acceptLegalTexts = endpoint({
  route: "POST /wps/member/legal",
  summary: "Accept these versions. The reply lists what is still to accept",
  access: "real-member",
  alwaysOpen: true,
  quota: { limit: 30, minutes: 10, per: "caller" },
  body: unaccepted,
  reply: unaccepted,
});
