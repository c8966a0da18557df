import { shiftDate } from "./shift-date.js";

/** Far from midnight in Manila and in UTC, and early enough in its hour for a whole run. */
const USUAL_START = "2026-12-31T15:03:00+08:00";

/** How far the run's clocks are from the machine's. */
export function shiftInMilliseconds(): number {
  return Number(process.env.TEST_TIME_SHIFT ?? 0);
}

/**
 * Starts every run at the same moment, or at `TEST_TIME`, whatever the machine's date. Each Node.js
 * process that starts after this gets the shift. `openPhone` hands it to pages, and `startPostgres`
 * to the database.
 */
export function beginAtTestTime(): void {
  const start = Date.parse(process.env.TEST_TIME ?? USUAL_START);
  if (Number.isNaN(start)) throw new Error(`TEST_TIME must look like ${USUAL_START}.`);
  const shift = start - Date.now();
  const preload = `data:text/javascript,${encodeURIComponent(`(${shiftDate})(${shift})`)}`;
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --import=${preload}`;
  process.env.TEST_TIME_SHIFT = String(shift);
  shiftDate(shift);
}
