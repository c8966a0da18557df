import type { Period } from "#contract/admin/reports";
import { DAY } from "#platform/clock";
import { defineRefusals, type Refusal } from "#platform/refusal";

const LONGEST_PERIOD = 366;

const refuse = defineRefusals({
  report_period_backwards: {
    status: 400,
    field: "to",
    message: "The period ends before it starts.",
  },
  report_period_too_long: {
    status: 400,
    field: "from",
    message: "A period can be at most {limit} days.",
  },
});

function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

function lengthOf({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / DAY + 1;
}

export function checkPeriod(period: Period): Refusal | undefined {
  if (period.to < period.from) return refuse("report_period_backwards");
  return lengthOf(period) > LONGEST_PERIOD
    ? refuse("report_period_too_long", { limit: LONGEST_PERIOD })
    : undefined;
}

export function periodBefore(period: Period): Period {
  return { from: addDays(period.from, -lengthOf(period)), to: addDays(period.from, -1) };
}

export function periodOfMonth(month: string): Period {
  const from = `${month}-01`;
  const nextMonth = addDays(from, 31).slice(0, 7);
  return { from, to: addDays(`${nextMonth}-01`, -1) };
}
