import type { DateOrder } from "#contract/admin/imports";
import { Unreadable } from "#platform/sheets/cells";
import { readDay, spacedParts, splitCell } from "#platform/sheets/dates";
import type { RestrictedPerson } from "./store.ts";

export type Born = Pick<RestrictedPerson, "birthday" | "partialBirthday">;

const UNKNOWN: Born = { birthday: null, partialBirthday: null };
const BLANK_PART = /^(x+|\?+|0+|_+|\*+|dd|mm|y+)$/;
const YEAR = /^(19|20)\d\d$/;

/** Reads a whole date, or as much of its year and month as is certain. */
export function readBirthday(cell: string, today: string, order?: DateOrder): Born | Unreadable {
  const { day } = splitCell(cell);
  const parts = spacedParts(day).split(" ");
  const known = parts.filter((part) => part && !BLANK_PART.test(part));
  if (known.length === 0 || known.includes("9999")) return UNKNOWN;

  const year = known.find((part) => YEAR.test(part));
  const isPartial = year !== undefined && known.length < 3;
  const date = readDay(
    isPartial ? `${year} ${monthIn(parts, known, order) ?? 1} 1` : day,
    Number(today.slice(0, 4)),
    order,
  );
  if (date instanceof Unreadable) return date;
  if (date < "1899" || date > today) return new Unreadable("is not between 1900 and today");
  if (!isPartial) return { ...UNKNOWN, birthday: date };
  return { ...UNKNOWN, partialBirthday: date.slice(0, monthIn(parts, known, order) ? 7 : 4) };
}

/** In "xx-12-1972" the 12 is a month only if the day comes first. */
function monthIn(parts: string[], known: string[], order?: DateOrder): string | undefined {
  const other = known.find((part) => !YEAR.test(part));
  if (!other || parts.length === 2 || /^[a-z]+$/.test(other)) return other;
  const place = YEAR.test(parts[0] ?? "")
    ? 1
    : order && { "day-first": 1, "month-first": 0 }[order];
  return parts.indexOf(other) === place ? other : undefined;
}
