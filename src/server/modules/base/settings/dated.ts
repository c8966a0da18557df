import type { z } from "zod";
import { type Dated, datedSchema } from "#contract/dated-settings";
import { dayOf } from "#platform/calendar";
import type { Platform } from "#platform/platform";
import { type Section, settingsOf } from "./settings.ts";

/** A section whose figures each apply from a day on, so that a new rule can be entered ahead. */
export function defineDatedSection<Figures extends object>(
  name: string,
  figures: z.ZodObject & z.ZodType<Figures>,
  defaults: NoInfer<Figures>,
): Section<Dated<Figures>> {
  return {
    name,
    schema: datedSchema<Figures>(figures),
    defaults: () => ({ periods: [{ ...defaults, from: "2000-01-01" }] }),
    complete: ({ periods }) => ({
      periods: periods.toSorted((first, second) => first.from.localeCompare(second.from)),
    }),
  };
}

/** The figures in force at a moment. The earliest period also covers the time before it. */
export function figuresAt<Figures extends object>(
  platform: Platform,
  section: Section<Dated<Figures>>,
  moment: Date,
): Figures {
  const { periods } = settingsOf(platform, section);
  const day = dayOf(moment, platform.config.timeZone);
  const period = periods.findLast(({ from }) => from <= day) ?? periods[0];
  if (!period) throw new Error(`The section ${section.name} has no period`);
  return period;
}
