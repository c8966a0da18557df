import { TZDate } from "@date-fns/tz";
import { addBusinessDays } from "date-fns/addBusinessDays";
import { deadlinesSchema } from "#contract/protection-settings";
import { defineDatedSection, figuresAt } from "#modules/base/settings";
import { dayOf } from "#platform/calendar";
import type { Platform } from "#platform/platform";

export const deadlineSettings = defineDatedSection("deadlines", deadlinesSchema, {
  reportWorkingDays: 5,
  requestDays: 30,
  retentionYears: 5,
});

/** Holidays are counted as working days, so the date is never too late. */
export function reportDueOn(platform: Platform, since: Date): string {
  const { timeZone } = platform.config;
  const { reportWorkingDays } = figuresAt(platform, deadlineSettings, since);
  return dayOf(addBusinessDays(new TZDate(since, timeZone), reportWorkingDays), timeZone);
}
