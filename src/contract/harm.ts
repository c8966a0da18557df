import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { amount } from "./fields.ts";

export const harmSchema = z.object({
  enabled: z.boolean(),
  chasingDeposits: z.number().int().min(2).max(50),
  risingTimes: z.number().int().min(2).max(50),
  longNights: z.number().int().min(1).max(7),
  failedDeposits: z.number().int().min(2).max(50),
  cancelledWithdrawals: z.number().int().min(1).max(50),
  smallestAmount: z.number().int().min(0).max(1_000_000),
});

export const sign = z.object({
  kind: z.enum(["chasing", "rising", "nights", "failed_deposits", "cancelled_withdrawals"]),
  /** Deposits, nights or withdrawals. For rising stakes, how many times higher they are. */
  count: z.number(),
  /** Their sum. For rising stakes, the stakes of a day's play now. Zero for nights. */
  amount,
});

export type Sign = z.output<typeof sign>;

/** Of the last 7 days. */
export const weekFigures = z.object({
  deposits: amount,
  stakes: amount,
  net: amount,
  daysPlayed: z.number(),
  weeklyDepositLimit: amount.nullable(),
});

export type WeekFigures = z.output<typeof weekFigures>;

const playCheck = z.object({
  signs: z.array(sign),
  week: weekFigures,
  /** A weekly deposit limit. Null if the player has one as low already. */
  suggestedLimit: amount.nullable(),
  isSeen: z.boolean(),
});

export type PlayCheck = z.output<typeof playCheck>;

export const readPlayCheck = endpoint({
  route: "GET /wps/member/playCheck",
  summary: "The member's own figures and a limit to set, while their play shows signs of harm",
  access: "member",
  alwaysOpen: true,
  poll: true,
  reply: z.object({ check: playCheck.nullable() }),
});

export const markPlayCheckSeen = endpoint({
  route: "POST /wps/member/playCheck/seen",
  summary: "Stop pointing the member to those figures. Offers stay off",
  access: "real-member",
  alwaysOpen: true,
  quota: { limit: 60, minutes: 10, per: "caller" },
});
