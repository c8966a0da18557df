import { errorCodeOf } from "../operator-error.ts";

const OUTAGE_CODES = /^(08|53|57|25P03|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)/;
const OUTAGE_MESSAGES =
  /Connection terminated|timeout exceeded when trying|timeout expired|not queryable/;

/** Whether the database could not be reached or took too long, as opposed to refusing a statement. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return OUTAGE_CODES.test(errorCodeOf(error) ?? "") || OUTAGE_MESSAGES.test(error.message);
}

const CONTENTION_CODES = ["55P03", "40P01"];

/** Whether a lock was not had in time, or only by a deadlock. Nothing is wrong with the work itself. */
export function isContention(error: unknown): boolean {
  return CONTENTION_CODES.includes(errorCodeOf(error) ?? "");
}
