import { isValid } from "date-fns/isValid";
import { lightFormat } from "date-fns/lightFormat";
import { parse } from "date-fns/parse";
import type { DateOrder } from "#contract/admin/imports";
import { DAY } from "../clock.ts";
import { Unreadable } from "./cells.ts";

/** The first letters of the Filipino months, and the English that date-fns reads. */
const FILIPINO_MONTHS: Record<string, string> = {
  ene: "jan",
  peb: "feb",
  abr: "apr",
  hun: "jun",
  hul: "jul",
  ago: "aug",
  set: "sep",
  okt: "oct",
  nob: "nov",
  dis: "dec",
};
const MONTH =
  /\b(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|ene(?:ro)?|peb(?:rero)?|abr(?:il)?|hu[nl](?:yo)?|ago(?:sto)?|(?:set|nob|dis)(?:yembre)?|okt(?:ubre)?)\b/;
const WEEKDAY = /\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b/;
/** A time with a mark or a half of the day, and whatever follows it, which may be a zone. */
const TIME_AT_END =
  /(?:^|(?<=\d)t|,? (?:at |@ |- )?)(\d\d?(?:[:.h]\d\d(?:[:.]\d\d(?:\.\d+)?)?)? ?(?:[ap]\.?(?:m\.?)?|nn|noon)(?![a-z])|\d\d?(?:[:h]\d\d(?::\d\d(?:\.\d+)?)?|\.\d\d)) ?([a-z(+−-].*)?$/;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const YEAR_LAST = /^(\d\d?) (\d\d?) (?:\d{4}|\d\d)$/;

export const NOT_A_DATE = new Unreadable("is not a date; write it like 1990-05-17");

/** The date-fns format for each shape of a date whose parts stand between spaces. */
const formats: [shape: RegExp, format: string][] = [
  [/^\d{4} \d\d? \d\d?$/, "yyyy M d"],
  [/^\d{8}$/, "yyyyMMdd"],
  [/^\d{4} [a-z]+ \d\d?$/, "yyyy MMM d"],
  [/^\d\d? [a-z]+ \d{4}$/, "d MMM yyyy"],
  [/^\d\d? [a-z]+ \d\d$/, "d MMM yy"],
  [/^[a-z]+ \d\d? \d{4}$/, "MMM d yyyy"],
  [/^[a-z]+ \d\d? \d\d$/, "MMM d yy"],
];

/** A cell's date, time and zone, in lower case. Each may be empty. */
export function splitCell(cell: string): { day: string; time: string; zone: string } {
  const text = withoutSerial(cell.normalize("NFKC").toLowerCase());
  const found = TIME_AT_END.exec(text);
  return { day: text.slice(0, found?.index), time: found?.[1] ?? "", zone: found?.[2] ?? "" };
}

/** A column that lost its format shows a count of days, with the time as its fraction. */
function withoutSerial(text: string): string {
  if (!/^(\d{5}([.,]\d+)?|0[.,](\d{3,}|5|75))$/.test(text)) return text;
  const days = Number(text.replace(",", "."));
  const moment = new Date(SPREADSHEET_EPOCH + days * DAY + 30_000).toISOString();
  if (days < 1) return moment.slice(11, 16);
  return moment.slice(0, Number.isInteger(days) ? 10 : 16).toLowerCase();
}

/** A date's parts between single spaces, with a month's name as three English letters. */
export function spacedParts(day: string): string {
  return day
    .replace(/(?<=\d)(st|nd|rd|th)\b|\b(of|ng|ika)\b/g, "")
    .replace(/(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/g, " ")
    .replace(WEEKDAY, "")
    .replace(MONTH, (name) => FILIPINO_MONTHS[name.slice(0, 3)] ?? name.slice(0, 3))
    .replace(/[\p{Pd}/.,() 年月日]+/gu, " ")
    .trim();
}

function orderOf(parts: string): DateOrder | undefined {
  const [, first, second] = YEAR_LAST.exec(parts) ?? [];
  if (Number(first) > 12) return "day-first";
  return Number(second) > 12 ? "month-first" : undefined;
}

export function orderShownBy(cell: string): DateOrder | undefined {
  return orderOf(spacedParts(splitCell(cell).day));
}

/** The order that a column's dates prove if they all agree, or else the one that its title gives. */
export function settleDateOrder(
  shown: Set<DateOrder | undefined>,
  title = "",
): DateOrder | undefined {
  const [proven, rival] = [...shown].filter(Boolean);
  if (proven) return rival ? undefined : proven;
  if (/\bd+\W+m+\W+y+\b/i.test(title)) return "day-first";
  return /\bm+\W+d+\W+y+\b/i.test(title) ? "month-first" : undefined;
}

/** Gives YYYY-MM-DD. A two-digit year is the latest that is not after `latestYear`. */
export function readDay(day: string, latestYear: number, order?: DateOrder): string | Unreadable {
  const parts = spacedParts(day);
  const format = formatOf(parts, order);
  if (format instanceof Unreadable) return format;
  // date-fns puts a two-digit year within fifty years of the date that it is given.
  const date = parse(parts, format, new Date(latestYear - 49, 0));
  return isValid(date) ? lightFormat(date, "yyyy-MM-dd") : NOT_A_DATE;
}

function formatOf(parts: string, order: DateOrder | undefined): string | Unreadable {
  const [, first, second] = YEAR_LAST.exec(parts) ?? [];
  if (!first) return formats.find(([shape]) => shape.test(parts))?.[1] ?? NOT_A_DATE;
  const used = Number(first) === Number(second) ? "day-first" : (order ?? orderOf(parts));
  if (!used) return new Unreadable("could be day first or month first; choose the date order");
  return `${used === "day-first" ? "d M" : "M d"} ${/\d{4}$/.test(parts) ? "yyyy" : "yy"}`;
}
