import { TZDate } from "@date-fns/tz";
import { addDays } from "date-fns/addDays";
import { format } from "date-fns/format";
import { MINUTE } from "./clock.ts";

/** Every batch of bets asks for today, and working it out costs as much as a bet. */
let lastAsked = { minute: Number.NaN, timeZone: "", day: "" };

/** The calendar day, as YYYY-MM-DD, on which a moment falls in a time zone. */
export function dayOf(moment: Date, timeZone: string): string {
  const minute = Math.floor(moment.getTime() / MINUTE);
  if (minute !== lastAsked.minute || timeZone !== lastAsked.timeZone) {
    lastAsked = { minute, timeZone, day: format(new TZDate(moment, timeZone), "yyyy-MM-dd") };
  }
  return lastAsked.day;
}

/** The first moment of a calendar day in a time zone. */
export function startOfDay(day: string, timeZone: string): Date {
  return new Date(midnight(day, timeZone).getTime());
}

/** The first moment after a calendar day in a time zone. */
export function endOfDay(day: string, timeZone: string): Date {
  return new Date(addDays(midnight(day, timeZone), 1).getTime());
}

/** A moment as a message names it, such as "25 Dec 2026, 4:30 PM". */
export function showMoment(moment: Date, timeZone: string): string {
  return format(new TZDate(moment, timeZone), "d MMM yyyy, h:mm a");
}

function midnight(day: string, timeZone: string): TZDate {
  const [year = 0, month = 1, date = 1] = day.split("-").map(Number);
  return new TZDate(year, month - 1, date, timeZone);
}
