import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { moment, pageOf, pageQuery, recordId } from "./fields.ts";

export const caseKind = z.enum(["round", "payment", "recovery", "feedback"]);
export const caseStatus = z.enum(["open", "answered", "closed"]);
export type CaseKind = z.output<typeof caseKind>;
export type CaseStatus = z.output<typeof caseStatus>;

export const caseText = z.string().trim().min(1).max(4_000);

/** Sending again with the same key opens no second case. */
const requestKey = z.string().min(8).max(64);
const opened = z.object({ caseNumber: z.string() });
const fewADay = { limit: 20, minutes: 1_440, per: "caller" } as const;

const ownCase = z.object({
  caseNumber: z.string(),
  kind: caseKind,
  reference: z.string(),
  status: caseStatus,
  openedAt: moment,
  messages: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(["player", "reply"]),
      text: z.string(),
      sentAt: moment,
    }),
  ),
});

export type OwnCase = z.output<typeof ownCase>;

export const openCase = endpoint({
  route: "POST /wps/relay/cases",
  summary: "Report a problem with a round or a payment, or send feedback of 3 to 300 words",
  access: "real-member",
  alwaysOpen: true,
  quota: fewADay,
  body: z.object({
    kind: caseKind.exclude(["recovery"]),
    /** The round's or the payment's id, or the feedback's topic. */
    reference: z.string().trim().min(1).max(64),
    text: caseText,
    requestKey,
  }),
  reply: opened,
});

export const listOwnCases = endpoint({
  route: "GET /wps/relay/cases",
  summary: "The member's reports and feedback, with our replies",
  access: "real-member",
  alwaysOpen: true,
  query: pageQuery,
  reply: pageOf(ownCase),
});

export const addToOwnCase = endpoint({
  route: "POST /wps/relay/cases/:caseNumber/messages",
  summary: "Add to a case, which opens it again. A case holds 100 messages",
  access: "real-member",
  alwaysOpen: true,
  quota: fewADay,
  params: z.object({ caseNumber: recordId }),
  body: z.object({ text: caseText }),
});

export const askForRecovery = endpoint({
  route: "POST /wps/relay/recovery",
  summary:
    "Ask support for help getting into an account. The answer is the same whether or not it exists",
  access: "public",
  alwaysOpen: true,
  quota: { per: "address", setting: "recoveries" },
  body: z.object({
    account: z.string().trim().min(1).max(64),
    contact: z.string().trim().min(5).max(200),
    text: caseText,
    requestKey,
  }),
  reply: opened,
});
