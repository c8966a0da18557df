import { type RawBuilder, sql } from "kysely";
import type * as contract from "#contract/agents";
import { dayOf, endOfDay, startOfDay } from "#platform/calendar";
import { DAY } from "#platform/clock";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import type { Span } from "./store.ts";

const USUAL_DAYS = 7;
const MOST_DAYS = 366;

type Days = Span & { from: string; to: string; days: string[] };

function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY).toISOString().slice(0, 10);
}

export function readDays({ clock, config }: Platform, period: contract.TeamPeriod): Days | Refusal {
  const { to = dayOf(clock.now(), config.timeZone), from = addDays(to, 1 - USUAL_DAYS) } = period;
  const length = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  if (length < 1 || length > MOST_DAYS) return refuse("team_period_invalid", { limit: MOST_DAYS });
  return {
    from,
    to,
    days: Array.from({ length }, (_, index) => addDays(from, index)),
    startsAt: startOfDay(from, config.timeZone),
    endsAt: endOfDay(to, config.timeZone),
  };
}

export function isDuring({ startsAt, endsAt }: Span): RawBuilder<boolean> {
  return sql`hour >= ${startsAt} and hour < ${endsAt}`;
}
