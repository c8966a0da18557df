import { z } from "zod";
import { downline, downlineQuery, rateChanges, username } from "../agents.ts";
import { agentContract, offer, statement, statementStatus } from "../commissions.ts";
import { endpoint } from "../endpoint.ts";
import { pageOf, pageQuery, recordId } from "../fields.ts";
import { reason } from "./fields.ts";

const viewing = { access: "staff", permission: "agents.view" } as const;
const editing = { access: "staff", permission: "agents.edit" } as const;
const params = z.object({ id: recordId });

export const listTree = endpoint({
  route: "GET /admin/api/agents",
  summary: "The top agents, one agent's direct downlines, or a search of all members",
  ...viewing,
  query: downlineQuery,
  reply: pageOf(downline),
});

export const moveMember = endpoint({
  route: "PUT /admin/api/agents/placement",
  summary: "Move a member and their team under an agent or out of every team, or appoint an agent",
  ...editing,
  body: z.object({
    username,
    /** Empty for none, which makes an agent a top agent. */
    upline: username,
    makesAgent: z.boolean().default(false),
    reason,
  }),
});

export const setRates = endpoint({
  route: "PUT /admin/api/agents/rates",
  summary: "Set an agent's rebate rates. Higher rates in the team fall to them",
  ...editing,
  body: z.object({ username, rates: rateChanges, reason }),
});

export const listContracts = endpoint({
  route: "GET /admin/api/agents/contracts",
  summary: "Every version of agents' contracts, newest first",
  ...viewing,
  query: pageQuery.extend({ username: username.optional() }),
  reply: pageOf(agentContract),
});

export const offerContract = endpoint({
  route: "POST /admin/api/agents/contracts",
  summary: "Offer a top agent a contract, which the house pays. It replaces an unanswered offer",
  ...editing,
  body: offer,
  reply: z.object({ id: z.string() }),
});

export const endContract = endpoint({
  route: "POST /admin/api/agents/contracts/:id/end",
  summary: "Withdraw the house's offer, or end its contract after the current period",
  ...editing,
  params,
  body: z.object({ reason }),
});

export const listStatements = endpoint({
  route: "GET /admin/api/agents/statements",
  summary: "Agents' statements, newest first",
  ...viewing,
  query: pageQuery.extend({ username: username.optional(), status: statementStatus.optional() }),
  reply: pageOf(statement.extend({ decidedBy: z.string().nullable() })),
});

export const decideStatement = endpoint({
  route: "POST /admin/api/agents/statements/:id/decision",
  summary: "Approve and pay a waiting statement, or reject it",
  access: "staff",
  permission: "agents.approve",
  params,
  body: z.object({ isApproved: z.boolean(), reason }),
});
