import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { Period } from "#contract/records";
import { endOfDay, startOfDay } from "#platform/calendar";
import { defineRefusals, type Refusal } from "#platform/refusal";

const refuse = defineRefusals({
  record_period_backwards: {
    status: 400,
    field: "to",
    message: "The last day cannot be before the first.",
  },
});

export function checkPeriod({ from, to }: Period): Refusal | undefined {
  return from && to && to < from ? refuse("record_period_backwards") : undefined;
}

/** The moment in a column falls on one of the period's days, in the site's time zone. */
export function during(column: string, { from, to }: Period, zone: string): RawBuilder<SqlBool> {
  const start = from ? sql`${sql.ref(column)} >= ${startOfDay(from, zone)}` : sql`true`;
  const end = to ? sql`${sql.ref(column)} < ${endOfDay(to, zone)}` : sql`true`;
  return sql`${start} and ${end}`;
}

/** A stretch may hold moments of the period. */
export function overlaps({ from, to }: Period, zone: string): RawBuilder<SqlBool> {
  return sql`${during("latest", { from }, zone)} and ${during("earliest", { to }, zone)}`;
}
