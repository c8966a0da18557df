import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { amount, day, moment, pageOf, pageQuery, typedAmount } from "../fields.ts";
import { optionalReason, playerName, version } from "./fields.ts";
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

export const exportDeposits = endpoint({
  route: "GET /admin/api/reports/deposits.csv",
  summary: "Every deposit that was started or paid in the period",
  ...exporting,
  permission: "payments.view",
  query: period,
});

export const exportWithdrawals = endpoint({
  route: "GET /admin/api/reports/withdrawals.csv",
  summary: "Every withdrawal that was requested, paid or reversed in the period",
  ...exporting,
  permission: "payments.view",
  query: period,
});

export const exportJournal = endpoint({
  route: "GET /admin/api/reports/journal.csv",
  summary: "Every entry of the real book in the period, which sum to the trial balance",
  ...exporting,
  query: period,
});

export const exportAudit = endpoint({
  route: "GET /admin/api/reports/audit.csv",
  summary: "The audit log of the period",
  ...exporting,
  permission: "audit.view",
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
  reply: z.object({
    list: z.array(accountLine),
    /** The `payments` account again, with a line for each receiving account and provider. */
    payments: z.array(accountLine),
  }),
});

export const exportTrialBalance = endpoint({
  route: "GET /admin/api/reports/trial-balance.csv",
  summary: "The trial balance",
  ...exporting,
  query: period,
});

const month = z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, "must be a month like 2026-12");

const percent = z
  .string()
  .trim()
  .overwrite((typed) => typed.replace(/\s*%$/, ""))
  .regex(/^(100|\d{1,2}(\.\d{1,2})?)$/, "must be a percentage from 0 to 100, like 22.5");

export const MOST_LEVIES = 10;

const rates = z.object({
  percentByType: z.record(z.string().max(12), percent),
  countsBonusPlay: z.boolean(),
  /** The least that the regulator's share comes to in a month. */
  minimumShare: typedAmount,
  /** Each is a share of the whole month's gross revenue. */
  levies: z
    .array(z.object({ name: z.string().trim().min(1).max(60), percent, minimum: typedAmount }))
    .max(MOST_LEVIES),
});

export type Rates = z.output<typeof rates>;

const levy = z.object({
  name: z.string(),
  /** Null for the regulator's share, which has a rate for each game type. */
  base: amount.nullable(),
  percent: z.string().nullable(),
  computed: amount,
  minimum: amount,
  due: amount,
});

export type Levy = z.output<typeof levy>;

const monthFigures = z.object({
  isOpen: z.boolean(),
  /** From opening to closing player balances. */
  movements: z.array(z.object({ label: z.string(), cash: amount, bonus: amount, total: amount })),
  byType: z.array(playRow.extend({ percent: z.string(), share: amount })),
  byVendor: z.array(playRow),
  total: play.extend({ share: amount }),
  /** The rounds' gross revenue less the ledger's. Zero, once the latest bets are totalled. */
  differenceFromLedger: amount,
  rates: rates.extend({ version: z.number() }),
  levies: z.array(levy),
  leviesDue: amount,
  /** Tax taken from prizes, less what voids gave back in this month. */
  withholding: z.object({ withheld: amount, returned: amount, due: amount }),
});

export type MonthFigures = z.output<typeof monthFigures>;

const statement = monthFigures.extend({
  /** Names these very figures, so that nobody signs others than they saw. */
  fingerprint: z.string(),
  /** Null until someone signs. `confirmedBy` is null while it waits for the second person. */
  signOff: z
    .object({ preparedBy: z.string(), confirmedBy: z.string().nullable(), at: moment })
    .nullable(),
  monthsToConfirm: z.array(z.string()),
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
  summary: "Set the regulator's rates and the levies from a month on",
  access: "staff",
  permission: "site.edit",
  body: rates
    .partial({ minimumShare: true, levies: true })
    .extend({ month, version, reason: optionalReason }),
});

export const signMonth = endpoint({
  route: "POST /admin/api/reports/statement/sign",
  summary: "Sign an ended month. A second person's signature fixes its statement for good",
  access: "staff",
  permission: "reports.sign",
  body: z.object({ month, fingerprint: z.string().max(64) }),
  reply: z.object({ status: z.enum(["waiting", "signed"]) }),
});

export const discardSignature = endpoint({
  route: "POST /admin/api/reports/statement/discard",
  summary: "Discard a month's first signature",
  access: "staff",
  permission: "reports.sign",
  body: z.object({ month, reason: optionalReason }),
});

const withholding = z.object({
  roundId: z.string(),
  player: playerName,
  gameName: z.string(),
  prize: amount,
  /** The part of the prize that was paid as cash. */
  taxed: amount,
  percent: z.number(),
  amount,
  withheldAt: moment,
  returnedAt: moment.nullable(),
});

export type WithholdingRow = z.output<typeof withholding>;

export const listWithholdings = endpoint({
  route: "GET /admin/api/reports/withholding",
  summary: "Tax that was withheld, or given back by a void, in a period. Newest first",
  ...reporting,
  query: period.extend(pageQuery.shape),
  reply: pageOf(withholding),
});

export const exportWithholdings = endpoint({
  route: "GET /admin/api/reports/withholding.csv",
  summary: "The register. A void is a negative line. Legal names need players.reveal",
  ...exporting,
  query: period,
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

export const readBooksCheck = endpoint({
  route: "GET /admin/api/books-check",
  summary: "How far the nightly check of the books has come",
  access: "staff",
  permission: "dashboard.view",
  reply: z.object({
    checkedAt: moment.nullable(),
    /** The next check starts from what the books held then. */
    sealedAt: moment.nullable(),
    /** Every sealed row has been counted at this moment or later. */
    recountedSince: moment.nullable(),
  }),
});
