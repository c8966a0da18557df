import { TZDate } from "@date-fns/tz";
import { format } from "date-fns/format";
import { isValid } from "date-fns/isValid";
import { parse } from "date-fns/parse";
import type { DateOrder } from "#contract/admin/imports";
import { Unreadable } from "./cells.ts";
import { NOT_A_DATE, readDay, splitCell } from "./dates.ts";
import { readZone } from "./zones.ts";

const LATEST_YEAR = 2099;
const NOT_A_MOMENT = new Unreadable("is not a date and a time; write it like 2027-05-17 19:30");
/** No zone changes its clocks on this day. */
const PLAIN_DAY = new Date(2001, 0, 10);

/** Reads a date and a time, from one cell or several, in the given zone unless a cell names one. */
export function readMoment(
  cells: string[],
  timeZone: string,
  order?: DateOrder,
): Date | Unreadable {
  const parts = cells.map(splitCell);
  const days = parts.filter(({ day }) => day).map(({ day }) => readDay(day, LATEST_YEAR, order));
  const timed = parts.filter(({ time }) => time);
  const bare = timed.filter(({ day }) => !day);
  // A date's cell shows 0:00 when the time has a column of its own.
  const telling = timed.filter(
    ({ day, time }) => !day || bare.length === 0 || readTime(time) !== "00:00",
  );
  const times = telling.map(({ time }) => readTime(time));

  const unreadable = days.find((day) => day instanceof Unreadable);
  if (unreadable) return unreadable === NOT_A_DATE ? NOT_A_MOMENT : unreadable;
  if (days.length === 0 || times.length === 0 || times.includes(undefined)) return NOT_A_MOMENT;
  if (new Set(days).size > 1 || new Set(times).size > 1)
    return new Unreadable("gives two different dates or times");

  const named = telling.find(({ zone }) => zone)?.zone;
  const zone = named ? readZone(named) : timeZone;
  if (!zone) return new Unreadable("has no clear time zone; write it like 19:30 GMT+8");
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0] = `${days[0]}-${times[0]}`
    .split(/[-:]/)
    .map(Number);
  const moment = new TZDate(year, month - 1, day, hour, minute, zone).getTime();
  return Number.isNaN(moment) ? NOT_A_MOMENT : new Date(moment);
}

/** Gives HH:mm. Seconds are dropped. */
function readTime(time: string): string | undefined {
  const [hours, minutes = "00"] = time.match(/\d+/g) ?? [];
  const half = /[apn]/.exec(time)?.[0].replace("n", "p");
  const read = half
    ? parse(`${hours}:${minutes} ${half}m`, "h:mm a", PLAIN_DAY)
    : parse(`${hours}:${minutes}`, "H:mm", PLAIN_DAY);
  return isValid(read) ? format(read, "HH:mm") : undefined;
}

export function writeMoment(moment: Date, timeZone: string): string {
  return format(new TZDate(moment, timeZone), "yyyy-MM-dd HH:mm");
}
