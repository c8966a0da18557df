import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { amount, day } from "../fields.ts";
import { optionalReason, version } from "./fields.ts";
import { QUEUE_NAMES } from "./queues.ts";

const period = z.object({ from: day, to: day });
export type Period = z.output<typeof period>;

const figures = z.object({
  signUps: z.number(),
  firstDeposits: z.number(),
  deposits: amount,
  withdrawals: amount,
  stakes: amount,
  grossRevenue: amount,
  netRevenue: amount,
});

export type Figures = z.output<typeof figures>;

const periodFigures = period.extend({
  total: figures,
  days: z.array(figures.extend({ day: z.string() })),
});

export const readDashboard = endpoint({
  route: "GET /admin/api/dashboard",
  summary: "The figures of a period of at most 366 days, and of the same length before it",
  access: "staff",
  permission: "dashboard.view",
  poll: true,
  query: period,
  reply: z.object({
    playersOnline: z.number(),
    current: periodFigures,
    previous: periodFigures,
    queues: z.record(z.enum(QUEUE_NAMES), z.number()),
  }),
});

const reporting = { access: "staff", permission: "reports.view" } as const;
const exporting = {
  ...reporting,
  produces: "text/csv",
  quota: { limit: 30, minutes: 10, per: "caller" },
} as const;

const grouping = z.enum(["day", "game", "vendor", "player"]);
export type Grouping = z.output<typeof grouping>;

const play = z.object({
  rounds: z.number(),
  stakes: amount,
  payouts: amount,
  cashRevenue: amount,
  bonusRevenue: amount,
  grossRevenue: amount,
});

export type Play = z.output<typeof play>;

const playRow = play.extend({ key: z.string(), name: z.string() });
export type PlayRow = z.output<typeof playRow>;

export const readPlayReport = endpoint({
  route: "GET /admin/api/reports/play",
  summary: "Settled real play, 50 rows a page: days newest first, the others by largest stakes",
  ...reporting,
  query: period.extend({
    by: grouping,
    cursor: z
      .string()
      .max(160)
      .regex(/^\d{1,18} /, "is not a cursor of this list")
      .optional(),
  }),
  reply: z.object({ list: z.array(playRow), nextCursor: z.string().nullable(), total: play }),
});

export const exportPlayReport = endpoint({
  route: "GET /admin/api/reports/play.csv",
  summary: "The whole play report",
  ...exporting,
  query: period.extend({ by: grouping }),
});

export const exportRounds = endpoint({
  route: "GET /admin/api/reports/rounds.csv",
  summary: "Every real round that settled in the period",
  ...exporting,
  query: period,
});

const accountLine = z.object({
  account: z.string(),
  opening: amount,
  debits: amount,
  credits: amount,
  closing: amount,
});
export type AccountLine = z.output<typeof accountLine>;

export const readTrialBalance = endpoint({
  route: "GET /admin/api/reports/trial-balance",
  summary: "Each account of the real book over a period, then their total",
  ...reporting,
  query: period,
  reply: z.object({ list: z.array(accountLine) }),
});

export const exportTrialBalance = endpoint({
  route: "GET /admin/api/reports/trial-balance.csv",
  summary: "The trial balance",
  ...exporting,
  query: period,
});

const month = z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, "must be a month like 2026-12");

const rates = z.object({
  percentByType: z.record(
    z.string().max(12),
    z
      .string()
      .trim()
      .overwrite((typed) => typed.replace(/\s*%$/, ""))
      .regex(/^(100|\d{1,2}(\.\d{1,2})?)$/, "must be a percentage from 0 to 100, like 22.5"),
  ),
  countsBonusPlay: z.boolean(),
});

export type Rates = z.output<typeof rates>;

const statement = z.object({
  isOpen: z.boolean(),
  /** From opening to closing player balances. */
  movements: z.array(z.object({ label: z.string(), cash: amount, bonus: amount, total: amount })),
  byType: z.array(playRow.extend({ percent: z.string(), share: amount })),
  byVendor: z.array(playRow),
  total: play.extend({ share: amount }),
  /** The rounds' gross revenue less the ledger's. Zero, once the latest bets are totalled. */
  differenceFromLedger: amount,
  rates: rates.extend({ version: z.number() }),
});

export type Statement = z.output<typeof statement>;

export const readStatement = endpoint({
  route: "GET /admin/api/reports/statement",
  summary: "A month's statement",
  ...reporting,
  query: z.object({ month }),
  reply: statement,
});

export const exportStatement = endpoint({
  route: "GET /admin/api/reports/statement.csv",
  summary: "A month's statement",
  ...exporting,
  query: z.object({ month }),
});

export const saveRates = endpoint({
  route: "PUT /admin/api/reports/rates",
  summary: "Set the regulator's rates from a month on",
  access: "staff",
  permission: "site.edit",
  body: rates.extend({ month, version, reason: optionalReason }),
});

const trouble = z.object({ text: z.string(), isUrgent: z.boolean(), link: z.string().nullable() });

export type Trouble = z.output<typeof trouble>;

export const listTroubles = endpoint({
  route: "GET /admin/api/troubles",
  summary: "What is stuck or failing now, as `evenhand doctor` tells it",
  access: "staff",
  permission: "dashboard.view",
  poll: true,
  reply: z.object({ list: z.array(trouble) }),
});
