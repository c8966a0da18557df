export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Manila is eight hours ahead all year. */
const AHEAD = 8 * HOUR;

export type Period = "minute" | "hour" | "day" | "week" | "half_month" | "month";

export interface Span {
  from: number;
  until: number;
}

/** The period of the site's calendar in which a moment falls. */
export function spanOf(period: Period, moment: number): Span {
  const local = new Date(moment + AHEAD);
  const [year, month, date] = [local.getUTCFullYear(), local.getUTCMonth(), local.getUTCDate()];
  const midnight = (dayOfMonth: number, monthsOn = 0) =>
    Date.UTC(year, month + monthsOn, dayOfMonth) - AHEAD;
  const monday = date - ((local.getUTCDay() + 6) % 7);

  switch (period) {
    case "minute":
      return evenSpan(moment, MINUTE);
    case "hour":
      return evenSpan(moment, HOUR);
    case "day":
      return { from: midnight(date), until: midnight(date + 1) };
    case "week":
      return { from: midnight(monday), until: midnight(monday + 7) };
    case "half_month":
      return date <= 15
        ? { from: midnight(1), until: midnight(16) }
        : { from: midnight(16), until: midnight(1, 1) };
    case "month":
      return { from: midnight(1), until: midnight(1, 1) };
  }
}

export function evenSpan(moment: number, length: number): Span {
  const from = moment - (moment % length);
  return { from, until: from + length };
}

export function isIn({ from, until }: Span, moment: number): boolean {
  return moment >= from && moment < until;
}

/** The same day and time, or the last day of a month that is too short for it. */
export function monthsAfter(moment: number, months: number): number {
  let month = spanOf("month", moment);
  const intoMonth = moment - month.from;
  for (let passed = 0; passed < months; passed += 1) month = spanOf("month", month.until);
  return Math.min(month.from + intoMonth, month.until - DAY + (intoMonth % DAY));
}

export function isoOf(moment: number): string {
  return new Date(moment).toISOString();
}

export function dayOf(moment: number): string {
  return isoOf(moment + AHEAD).slice(0, 10);
}

/** A beacon round comes every 3 s, and a shared round takes the first that is 2 s past its close. */
export function beaconAfter(closesAt: number): number {
  return Math.ceil((closesAt + 2 * SECOND) / (3 * SECOND)) * 3 * SECOND;
}
