import type { AgentStatement, StatementLine } from "#contract/commissions";
import type { Format } from "./format.ts";

/** A period ends at the first moment of the next, so its last day is that of the moment before. */
export function showPeriod({ kind, startsAt, endsAt }: AgentStatement, format: Format): string {
  if (kind === "hourly") return `${format.dateTime(startsAt)} – ${format.time(endsAt)}`;
  const first = format.date(startsAt);
  const last = format.date(new Date(Date.parse(endsAt) - 1).toISOString());
  return first === last ? first : `${first} – ${last}`;
}

export function showLine({ item, value, percent }: StatementLine, format: Format): string {
  if (item === "activeMembers") return value;
  if (item === "percent") return `${value}%`;
  return item === "play" ? `${format.exactMoney(value)} × ${percent}%` : format.exactMoney(value);
}
