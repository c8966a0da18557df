import { z } from "zod";
import { day } from "./fields.ts";

export const MOST_PERIODS = 24;

/** Figures that a regulator changes from time to time. Each period runs until the next begins. */
export type Dated<Figures> = { periods: (Figures & { from: string })[] };

export function datedSchema<Figures extends object>(
  figures: z.ZodObject & z.ZodType<Figures>,
): z.ZodType<Dated<Figures>> {
  const periods = z
    .array(figures.extend({ from: day }))
    .min(1)
    .max(MOST_PERIODS)
    .refine(
      (list) => new Set(list.map(({ from }) => from)).size === list.length,
      "must each start on a different day",
    );
  return z.object({ periods }) as unknown as z.ZodType<Dated<Figures>>;
}
