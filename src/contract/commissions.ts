import { z } from "zod";
import { GAME_GROUPS } from "#maths/game-groups";
import { percent, username } from "./agents.ts";
import { endpoint } from "./endpoint.ts";
import { amount, moment, pageOf, pageQuery, recordId } from "./fields.ts";

const forAgents = { access: "real-member" } as const;
const wholePesos = z.number().int().min(0).max(1_000_000_000);

const tier = z.object({
  /** The team's valid bets for a salary, and its net revenue for a dividend. */
  from: wholePesos,
  activeMembers: z.number().int().min(0).max(1_000_000),
  percent,
});

const shared = {
  tiers: z.array(tier).min(1).max(10),
  /** The valid bets in one period that make a member active. */
  activeFrom: wholePesos,
};

const salaryTerms = z.object({
  kind: z.enum(["daily", "hourly"]),
  ...shared,
  cap: wholePesos,
  groups: z.array(z.enum(GAME_GROUPS)).max(GAME_GROUPS.length),
});

const dividendTerms = z.object({
  kind: z.literal("dividend"),
  ...shared,
  period: z.enum(["half_month", "month"]),
  feePercent: percent,
});

const terms = z.discriminatedUnion("kind", [salaryTerms, dividendTerms]);
const contractKind = z.enum(["daily", "hourly", "dividend"]);

export const offer = z.object({ username, terms });

export const agentContract = z.object({
  id: z.string(),
  agent: z.string(),
  /** Null for the house. */
  payer: z.string().nullable(),
  version: z.number(),
  terms,
  state: z.enum(["offered", "upcoming", "running", "ended", "rejected", "withdrawn", "replaced"]),
  offeredAt: moment,
  startsAt: moment.nullable(),
  endsAt: moment.nullable(),
});

const line = z.object({
  item: z.enum([
    "play",
    "validBets",
    "activeMembers",
    "revenue",
    "bonuses",
    "rebates",
    "salaries",
    "fee",
    "carriedIn",
    "netRevenue",
    "percent",
    "cap",
    "carriedOut",
    "dividendsDue",
    "dividendsStated",
  ]),
  /** An amount, except for `activeMembers` and `percent`. */
  value: z.string(),
  /** On a `play` line: the kind of game, and the rebate on its valid bets. */
  gameGroup: z.enum(GAME_GROUPS).optional(),
  percent: z.number().optional(),
  /** On a `play` line: whose team bet, or null for direct members. Old statements lack it. */
  subAgent: z.string().nullable().optional(),
});

export const statementStatus = z.enum(["waiting", "unpaid", "paid", "rejected", "nothing_due"]);

export const statement = z.object({
  id: z.string(),
  agent: z.string(),
  payer: z.string().nullable(),
  kind: z.enum(["rebate", ...contractKind.options, "correction"]),
  startsAt: moment,
  endsAt: moment,
  lines: z.array(line),
  amount,
  status: statementStatus,
  /** Why staff rejected it. */
  note: z.string().nullable(),
});

export type ContractTerms = z.output<typeof terms>;
export type SalaryTerms = z.output<typeof salaryTerms>;
export type DividendTerms = z.output<typeof dividendTerms>;
export type ContractKind = z.output<typeof contractKind>;
export type AgentContract = z.output<typeof agentContract>;
export type AgentStatement = z.output<typeof statement>;
export type StatementLine = z.output<typeof line>;

/** What I am paid, or what I pay my sub-agents. */
const side = z.enum(["own", "given"]).default("own");

export const checkContracts = endpoint({
  route: "GET /wps/member/info/funds/consolidated",
  summary: "Whether a daily salary, a dividend or an hourly salary is on offer to me",
  access: "member",
  poll: true,
  reply: z.object({
    dailysalreqtype: z.boolean(),
    divtypecompperiodreq: z.boolean(),
    contracthoursalreq: z.boolean(),
  }),
});

export const listContracts = endpoint({
  route: "GET /wps/agent/contracts",
  summary: "Every version of my contracts, or of those that I offered, newest first",
  ...forAgents,
  query: pageQuery.extend({ side, kind: contractKind.optional() }),
  reply: pageOf(agentContract),
});

export const offerContract = endpoint({
  route: "POST /wps/agent/contracts",
  summary: "Offer a direct sub-agent a contract, which I pay. It replaces an unanswered offer",
  ...forAgents,
  quota: { limit: 100, minutes: 60, per: "caller" },
  body: offer,
  reply: z.object({ id: z.string() }),
});

export const answerOffer = endpoint({
  route: "POST /wps/agent/contracts/answer",
  summary: "Accept or reject an offer. It applies from the next period",
  ...forAgents,
  body: z.object({ contractId: recordId, isAccepted: z.boolean() }),
});

export const endContract = endpoint({
  route: "POST /wps/agent/contracts/end",
  summary: "Withdraw my offer, or end a contract that I pay after its current period",
  ...forAgents,
  body: z.object({ contractId: recordId }),
});

export const listStatements = endpoint({
  route: "GET /wps/agent/statements",
  summary: "My commission statements, or those that I pay, newest first",
  ...forAgents,
  query: pageQuery.extend({ side }),
  reply: pageOf(statement),
});
