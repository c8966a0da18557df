import { TZDate } from "@date-fns/tz";
import { format } from "date-fns/format";
import { DAY, MINUTE } from "../clock.ts";
import { Unreadable } from "./cells.ts";

export type DateOrder = "day-first" | "month-first";

const MONTHS = [
  ["january", "enero"],
  ["february", "pebrero"],
  ["march", "marso"],
  ["april", "abril"],
  ["may", "mayo"],
  ["june", "hunyo"],
  ["july", "hulyo"],
  ["august", "agosto"],
  ["september", "setyembre"],
  ["october", "oktubre"],
  ["november", "nobyembre"],
  ["december", "disyembre"],
];
const TIME_OF_DAY =
  /(?:t|,? (?:at )?)(\d{1,2})(?::(\d\d)(?::\d\d(?:\.\d+)?)?|(?= ?[ap]\.?m)) ?(?:([ap])\.?m\.?)? ?(z|utc|[+-]\d\d:?\d\d)?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const YEAR_LAST = /^(\d{1,2})[-/. ]+(\d{1,2})[-/. ]+(\d{4}|\d\d)\.?$/;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const NOT_A_DATE = new Unreadable("is not a date; write it like 1990-05-17");
const NOT_A_MOMENT = new Unreadable("is not a date and a time; write it like 2027-05-17 19:30");

function withoutTime(cell: string): string {
  return cell.normalize("NFKC").toLowerCase().replace(WEEKDAY, "").replace(TIME_OF_DAY, "");
}

/** The order that a column's own dates prove, such as by a 25 in first place, if they all agree. */
export function findDateOrder(cells: string[]): DateOrder | undefined {
  const orders = new Set<DateOrder>();
  for (const cell of cells) {
    const [, first, second] = YEAR_LAST.exec(withoutTime(cell)) ?? [];
    if (Number(first) > 12) orders.add("day-first");
    if (Number(second) > 12) orders.add("month-first");
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}

/** Reads a day that is not after `today` as YYYY-MM-DD. A two-digit year is the latest that fits. */
export function readPastDate(cell: string, today: string, order?: DateOrder): string | Unreadable {
  const parts = partsOf(withoutTime(cell), order);
  if (parts instanceof Unreadable) return parts;
  const [year = "", month = "", day = ""] = parts;
  const rest = `-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const century = `20${year}${rest}` <= today ? "20" : "19";
  const date = `${year.length === 2 ? century : ""}${year}${rest}`;

  if (!isRealDay(date)) return NOT_A_DATE;
  return date >= "1900" && date <= today ? date : new Unreadable("is not between 1900 and today");
}

function isRealDay(date: string): boolean {
  const parsed = new Date(`${date}T00:00:00Z`);
  return !Number.isNaN(parsed.getTime()) && parsed.toISOString().startsWith(date);
}

/** Reads a date and a time of this century, in the given time zone unless it names an offset. */
export function readMoment(cell: string, timeZone: string, order?: DateOrder): Date | Unreadable {
  const text = withoutSerial(cell.normalize("NFKC").toLowerCase());
  const [, hours, minutes = "0", half, offset] = TIME_OF_DAY.exec(text) ?? [];
  if (!hours || Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) return NOT_A_MOMENT;
  const parts = partsOf(withoutTime(text), order);
  if (parts instanceof Unreadable) return parts === NOT_A_DATE ? NOT_A_MOMENT : parts;
  const [typedYear = "", month = "", day = ""] = parts;
  const year = typedYear.padStart(4, "20");
  if (!isRealDay(`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`)) return NOT_A_MOMENT;

  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const zone = offset?.replace(/z|utc/, "UTC") ?? timeZone;
  const moment = new TZDate(+year, +month - 1, +day, hour, +minutes, zone).getTime();
  return Number.isNaN(moment) ? NOT_A_MOMENT : new Date(moment);
}

export function writeMoment(moment: Date, timeZone: string): string {
  return format(new TZDate(moment, timeZone), "yyyy-MM-dd HH:mm");
}

/** A spreadsheet's count of days holds the time in its fraction. */
function withoutSerial(text: string): string {
  if (!/^\d{5}[.,]\d*[1-9]\d*$/.test(text)) return text;
  const minutes = Math.round(Number(text.replace(",", ".")) * 1_440);
  return writeMoment(new Date(SPREADSHEET_EPOCH + minutes * MINUTE), "UTC");
}

/** Year, month and day. */
function partsOf(text: string, order: DateOrder | undefined): string[] | Unreadable {
  const yearFirst =
    /^(\d{4})[-/. 年]+(\d{1,2})[-/. 月]+(\d{1,2})日?$/.exec(text) ??
    /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return yearFirst.slice(1);
  // A spreadsheet's count of days, which a column that lost its format shows.
  if (/^\d{5}(\.0+)?$/.test(text)) {
    return new Date(SPREADSHEET_EPOCH + Number(text) * DAY).toISOString().slice(0, 10).split("-");
  }
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!first || !second || !year) return partsWithMonthName(text);

  const proven = Number(first) === Number(second) ? "day-first" : undefined;
  const used = order ?? proven ?? findDateOrder([text]);
  if (!used) return new Unreadable("could be day first or month first; choose the date order");
  return used === "day-first" ? [year, second, first] : [year, first, second];
}

function partsWithMonthName(text: string): string[] | Unreadable {
  const plain = text.replace(/(?<=\d)(st|nd|rd|th)\b| of\b/g, "");
  const [word = "", otherWord] = plain.match(/[a-z]+/g) ?? [];
  const [first, second, third] = plain.match(/\d+/g) ?? [];
  const index = MONTHS.findIndex((names) => names.some((name) => name.startsWith(word)));
  if (word.length < 3 || index === -1 || otherWord || !first || !second || third) return NOT_A_DATE;
  const month = String(index + 1);
  return first.length === 4 ? [first, month, second] : [second, month, first];
}
