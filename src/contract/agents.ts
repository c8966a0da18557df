import { z } from "zod";
import { GAME_GROUPS } from "#maths/game-groups";
import { endpoint } from "./endpoint.ts";
import { amount, day, moment, pageOf, pageQuery, typedAmount } from "./fields.ts";

const forAgents = { access: "real-member" } as const;
const gameGroup = z.enum(GAME_GROUPS);

export const username = z.string().max(64);
/** With up to two decimals. */
export const percent = z.number().min(0).max(100).multipleOf(0.01);
/** A kind of game that is left out keeps its rate. */
export const rateChanges = z.partialRecord(gameGroup, percent);
const rates = z.record(gameGroup, z.number());

/** The last seven days, where they are left out. */
const period = z.object({ from: day.optional(), to: day.optional() });

export const downlineQuery = pageQuery.extend({
  ...period.shape,
  /** Searches the whole team for names that start so. */
  username: username.optional(),
  /** Lists the direct downlines of this agent. */
  under: username.optional(),
});

export const downline = z.object({
  username: z.string(),
  type: z.number(),
  /** The direct agent. */
  upline: z.string().nullable(),
  joinedAt: moment,
  /** False until a member whom an agent created has set a password and agreed to the terms. */
  isActivated: z.boolean(),
  validBets: amount,
  revenue: amount,
  teamSize: z.number(),
  teamValidBets: amount,
  rates,
});

const figures = z.object({
  validBets: amount,
  /** Cash stakes less cash payouts. */
  revenue: amount,
  rebate: amount,
  bonuses: amount,
  deposits: amount,
  signUps: z.number(),
});

export const agentSchema = z.object({
  smallestEdges: z.record(gameGroup, percent),
  approveAbove: z.number().int().min(0).max(100_000_000),
  largestTransfer: z.number().int().min(0).max(100_000_000),
});

export type Rates = z.output<typeof rates>;
export type RateChanges = z.output<typeof rateChanges>;
export type TeamPeriod = z.output<typeof period>;
export type Downline = z.output<typeof downline>;
export type DownlineQuery = z.output<typeof downlineQuery>;
export type TeamFigures = z.output<typeof figures>;

export const readAffiliate = endpoint({
  route: "GET /wps/agent/affiliate",
  summary: "The agent's code, and the link that registers a member into the team",
  ...forAgents,
  reply: z.object({ code: z.string(), url: z.string(), qr: z.array(z.string()) }),
});

export const readOverview = endpoint({
  route: "GET /wps/agent/team/overview",
  summary: "The figures of my team, or of a sub-agent's, for up to 366 days",
  ...forAgents,
  query: period.extend({ under: username.optional() }),
  reply: z.object({
    from: day,
    to: day,
    /** The agents from the caller down to the one shown. */
    path: z.array(z.string()),
    teamSize: z.number(),
    rates,
    total: figures,
    days: z.array(figures.extend({ day })),
    groups: z.array(figures.extend({ gameGroup })),
  }),
});

export const listDownlines = endpoint({
  route: "GET /wps/agent/downlines",
  summary: "My direct downlines, newest first, or a search of my whole team",
  ...forAgents,
  query: downlineQuery,
  reply: pageOf(downline),
});

export const createDownline = endpoint({
  route: "POST /wps/agent/downline",
  summary:
    "Create a direct downline, or renew the link of one who has not used it. It lasts 7 days",
  ...forAgents,
  quota: { limit: 50, minutes: 1_440, per: "caller" },
  body: z.object({ username }),
  reply: z.object({ username: z.string(), url: z.string(), qr: z.array(z.string()) }),
});

export const promoteDownline = endpoint({
  route: "POST /wps/agent/downline/promote",
  summary: "Make a direct downline a sub-agent",
  ...forAgents,
  body: z.object({ username }),
});

export const updateDownlineRebates = endpoint({
  route: "POST /wps/agent/updateDownlineRebates",
  summary: "Set a direct sub-agent's rebate rates, within my own",
  ...forAgents,
  body: z.object({ username, rates: rateChanges }),
});

export const transferDownline = endpoint({
  route: "POST /wps/agent/transferDownline",
  summary: "Send cash to a direct downline",
  ...forAgents,
  movesMoney: true,
  encrypted: true,
  body: z.object({ username, amount: typedAmount, paymentPassword: z.string().max(64) }),
  reply: z.object({ id: z.string(), amount }),
});
