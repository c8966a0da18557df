import { errorCodeOf } from "../operator-error.ts";

const OUTAGE_CODES = /^(08|53|57P|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)/;
const OUTAGE_MESSAGES = /Connection terminated|timeout exceeded when trying|not queryable/;

/** Whether the database could not be reached, as opposed to refusing a statement. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return OUTAGE_CODES.test(errorCodeOf(error) ?? "") || OUTAGE_MESSAGES.test(error.message);
}
