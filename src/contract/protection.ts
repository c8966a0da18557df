import { z } from "zod";
import { LIMIT_KINDS, LIMIT_PERIODS, REALITY_MINUTES } from "#maths/limits";
import { endpoint } from "./endpoint.ts";
import { amount, moment, typedAmount } from "./fields.ts";
import { playerText } from "./player-text.ts";
import { download } from "./records.ts";

export const limitName = z.object({ kind: z.enum(LIMIT_KINDS), period: z.enum(LIMIT_PERIODS) });

const limit = limitName.extend({
  amount,
  used: amount,
  left: amount,
  /** A raise, or with no amount a removal, that the player may confirm from `readyAt`. */
  raise: z.object({ amount: amount.nullable(), readyAt: moment, isReady: z.boolean() }).nullable(),
});

export type Limit = z.output<typeof limit>;

const limits = z.object({ limits: z.array(limit) });

export const protection = limits.extend({
  break: z.object({ kind: z.enum(["time_out", "exclusion"]), until: moment }).nullable(),
  realityMinutes: z.number(),
  acceptsMarketing: z.boolean(),
});

const saferPlay = protection.extend({
  exclusionMonths: z.array(z.number()),
  raiseWaitHours: z.number(),
  helpLinks: z.array(z.object({ name: playerText, url: z.string() })),
});

export type SaferPlay = z.output<typeof saferPlay>;

const own = { access: "real-member", alwaysOpen: true } as const;
const change = { ...own, quota: { limit: 60, minutes: 10, per: "caller" } } as const;
const protecting = { ...own, quota: { per: "nobody" } } as const;
const until = z.object({ until: moment });

export const readSaferPlay = endpoint({
  route: "GET /wps/member/saferPlay",
  summary: "The member's limits, break and choices, and where to find help",
  access: "member",
  alwaysOpen: true,
  reply: saferPlay,
});

export const readLimits = endpoint({
  route: "GET /wps/member/limits",
  summary: "The member's limits, with what is used and left",
  ...own,
  reply: limits,
});

export const setLimit = endpoint({
  route: "PUT /wps/member/limits",
  summary: "Set or lower a limit at once, or ask to raise it. A null amount asks to remove it",
  ...protecting,
  body: limitName.extend({ amount: typedAmount.nullable() }),
  reply: limits,
});

export const answerRaise = endpoint({
  route: "POST /wps/member/limits/raise",
  summary: "Confirm a raise or a removal whose wait is over, or cancel one",
  ...change,
  body: limitName.extend({ answer: z.enum(["confirm", "cancel"]) }),
  reply: limits,
});

export const startTimeOut = endpoint({
  route: "POST /wps/member/timeout",
  summary: "Stop all play, deposits and marketing for 1 to 42 days. Nobody can end it early",
  ...protecting,
  body: z.object({ days: z.number().int().min(1).max(42) }),
  reply: until,
});

export const startExclusion = endpoint({
  route: "POST /wps/member/exclusion",
  summary: "Self-exclude for one of the site's lengths. Nobody can end it early",
  ...protecting,
  body: z.object({ months: z.coerce.number().int() }),
  reply: until,
});

export const savePreferences = endpoint({
  route: "PUT /wps/member/saferPlay",
  summary: "Change the reality check's interval or the consent to marketing",
  ...change,
  access: "member",
  body: z
    .object({ realityMinutes: z.literal(REALITY_MINUTES), acceptsMarketing: z.boolean() })
    .partial(),
});

const sitting = z.object({ seconds: z.number(), net: amount, isCheckDue: z.boolean() });

export type Sitting = z.output<typeof sitting>;

export const readSitting = endpoint({
  route: "GET /wps/member/sitting",
  summary: "Time played and net result since the sitting's first bet, over every game and device",
  access: "member",
  alwaysOpen: true,
  poll: true,
  reply: sitting,
});

export const answerRealityCheck = endpoint({
  route: "POST /wps/member/realityCheck",
  summary: "Answer a reality check that is due, which lets play go on",
  ...protecting,
  access: "member",
  body: z.object({ answer: z.enum(["continue", "stop"]) }),
  reply: sitting,
});

export const closeAccount = endpoint({
  route: "POST /wps/member/close",
  summary: "Close the account and end its sessions. Only staff can reopen it",
  ...protecting,
  body: z.object({ leavesBalance: z.boolean().default(false) }),
});

export const STATEMENT_ITEMS = [
  "broughtOver",
  "deposits",
  "fees",
  "withdrawals",
  "stakes",
  "payouts",
  "tax",
  "voids",
  "bonuses",
  "commissions",
  "transfers",
  "corrections",
  "debt",
] as const;

const lastDays = z.object({ days: z.coerce.number().int().min(1).max(366).default(30) });

export const downloadStatement = endpoint({
  route: "GET /wps/member/statement.csv",
  summary: "The member's statement, as a file",
  ...download,
  query: lastDays,
});

export const readStatement = endpoint({
  route: "GET /wps/member/statement",
  summary: "What the member deposited, withdrew, staked and was paid in the last days",
  ...change,
  query: lastDays,
  reply: z.object({
    opening: amount,
    /** Each kind of change in the balance. They lead from `opening` to `closing`. */
    lines: z.array(z.object({ item: z.enum(STATEMENT_ITEMS), amount })),
    closing: amount,
    /** These count only payments that were completed, and bets that have settled. */
    deposits: amount,
    withdrawals: amount,
    stakes: amount,
    payouts: amount,
    net: amount,
    rounds: z.number(),
    daysPlayed: z.number(),
  }),
});

export const downloadOwnData = endpoint({
  route: "GET /wps/member/data.json",
  summary: "A copy of the member's own data",
  ...own,
  quota: { limit: 5, minutes: 24 * 60, per: "caller" },
  produces: "application/json",
});
