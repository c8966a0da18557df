export const LIMIT_KINDS = ["deposit", "loss", "wager"] as const;
export const LIMIT_PERIODS = ["day", "week", "month"] as const;
export const REALITY_MINUTES = [15, 30, 60, 90, 120] as const;

export type LimitKind = (typeof LIMIT_KINDS)[number];
export type LimitPeriod = (typeof LIMIT_PERIODS)[number];
export type LimitName = `${LimitKind}.${LimitPeriod}`;

/** The first day of the day, the week and the month in which a day lies. */
export type PeriodStarts = Record<LimitPeriod, string>;

const DAY = 86_400_000;

/** Days are YYYY-MM-DD, and a week starts on Monday. */
export function periodStartsOf(day: string): PeriodStarts {
  const midnight = new Date(`${day}T00:00:00Z`);
  const daysSinceMonday = (midnight.getUTCDay() + 6) % 7;
  const monday = new Date(midnight.getTime() - daysSinceMonday * DAY);
  return { day, week: monday.toISOString().slice(0, 10), month: `${day.slice(0, 7)}-01` };
}
