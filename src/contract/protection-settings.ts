import { z } from "zod";
import { REALITY_MINUTES } from "#maths/limits";
import { day } from "./fields.ts";

/** "play" is before the first deposit or real-money bet, whichever comes first. */
export const requiredBefore = z.enum(["play", "deposit", "withdrawal"]);

export const identitySchema = z.object({
  requiredBefore,
  /** From this day a check needs the place of birth, permanent address, employer and ID expiry. */
  allFactsFrom: day.nullable(),
});

export const protectionSchema = z.object({
  exclusionMonths: z.array(z.number().int().min(6).max(1200)).min(1).max(6),
  raiseWaitHours: z.number().int().min(24).max(720),
  realityMinutes: z.literal(REALITY_MINUTES),
  helpLinks: z
    .array(
      z.object({
        name: z.string().trim().min(1).max(80),
        url: z
          .string()
          .trim()
          .max(300)
          .regex(/^(https:\/\/\S+|tel:\+?[\d-]+)$/, "must start with https:// or tel:"),
      }),
    )
    .min(1)
    .max(8),
});

export const alertsSchema = z.object({
  largeAmount: z.number().int().min(100).max(1_000_000_000),
  nearPercent: z.number().int().min(10).max(99),
  nearCount: z.number().int().min(2).max(50),
  littlePlayFrom: z.number().int().min(1).max(1_000_000_000),
  littlePlayPercent: z.number().int().min(1).max(1000),
  windowDays: z.number().int().min(1).max(90),
});

export const deadlinesSchema = z.object({
  reportWorkingDays: z.number().int().min(1).max(60),
  requestDays: z.number().int().min(1).max(90),
  retentionYears: z.number().int().min(1).max(30),
});
