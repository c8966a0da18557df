import { z } from "zod";

const percent = z.number().min(0).max(100).multipleOf(0.01);

export const withholdingSchema = z.object({
  percent,
  above: z.number().int().min(0).max(1_000_000_000),
});

export const offerCapsSchema = z.object({ cashbackPercent: percent, turnoverPercent: percent });
