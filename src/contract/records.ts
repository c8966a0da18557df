import { z } from "zod";
import { depositStatus } from "./deposits.ts";
import { endpoint } from "./endpoint.ts";
import { amount, day, moment, pageOf, pageQuery } from "./fields.ts";
import { playerText } from "./player-text.ts";
import { withdrawal } from "./withdrawals.ts";

/** Both days are included. */
export const period = z.object({ from: day.optional(), to: day.optional() });
export type Period = z.output<typeof period>;

export const download = {
  access: "member",
  produces: "text/csv",
  quota: { limit: 10, minutes: 10, per: "caller" },
} as const;

const deposit = z.object({
  id: z.string(),
  method: z.string(),
  methodName: playerText,
  amount,
  fee: amount,
  status: depositStatus,
  createdAt: moment,
});

export type DepositRecord = z.output<typeof deposit>;

export const listDeposits = endpoint({
  route: "GET /wps/member/records/deposits",
  summary: "The member's deposits, newest first",
  access: "member",
  query: period.extend(pageQuery.shape),
  reply: pageOf(deposit),
});

export const downloadDeposits = endpoint({
  route: "GET /wps/member/records/deposits.csv",
  summary: "The member's deposits, as a file",
  ...download,
  query: period,
});

export const listWithdrawals = endpoint({
  route: "GET /wps/member/records/withdrawals",
  summary: "The member's withdrawals, newest first",
  access: "member",
  query: period.extend(pageQuery.shape),
  reply: pageOf(withdrawal),
});

export const downloadWithdrawals = endpoint({
  route: "GET /wps/member/records/withdrawals.csv",
  summary: "The member's withdrawals, as a file",
  ...download,
  query: period,
});

const transaction = z.object({
  id: z.string(),
  type: z.enum([
    "deposit",
    "bet",
    "win",
    "tax",
    "refund",
    "held",
    "released",
    "bonus",
    "commission",
    "transfer",
    "trial_credits",
    "opening_balance",
    "correction",
    "debt",
  ]),
  gameName: z.string().nullable(),
  /** The username at the other end of a team transfer. */
  otherSide: z.string().nullable(),
  account: z.enum(["cash", "bonus"]),
  amount,
  /** That account's balance after this entry. */
  balance: amount,
  createdAt: moment,
});

export type Transaction = z.output<typeof transaction>;

export const listTransactions = endpoint({
  route: "GET /wps/member/records/transactions",
  summary: "Every change to the member's cash and bonus balances, newest first",
  access: "member",
  query: period.extend(pageQuery.shape),
  reply: pageOf(transaction),
});

export const downloadTransactions = endpoint({
  route: "GET /wps/member/records/transactions.csv",
  summary: "The member's transactions, as a file",
  ...download,
  query: period,
});

const totals = z.object({ rounds: z.number(), stakes: amount, payouts: amount, net: amount });
export type PlayTotals = z.output<typeof totals>;

const playedDay = totals.extend({
  day: z.string(),
  games: z.array(totals.extend({ gameId: z.string(), gameName: z.string(), iconUrl: z.string() })),
});

export type PlayedDay = z.output<typeof playedDay>;

export const listProfit = endpoint({
  route: "GET /wps/member/records/profit",
  summary:
    "Profit and loss by the day on which rounds settled and by game, with the period's total",
  access: "member",
  query: period.extend({ ...pageQuery.shape, cursor: day.optional() }),
  reply: pageOf(playedDay).extend({ total: totals }),
});

export const downloadProfit = endpoint({
  route: "GET /wps/member/records/profit.csv",
  summary: "Profit and loss, as a file",
  ...download,
  query: period,
});
