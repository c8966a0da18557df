import { TZDate } from "@date-fns/tz";
import type { VendorSorting } from "#contract/catalog";
import type { Draw } from "#contract/lottery";
import { dayOf, endOfDay, startOfDay } from "#platform/calendar";
import { MINUTE, SECOND, shifted } from "#platform/clock";
import type { StoredGame } from "./store.ts";

type DrawState = Draw["state"];
type DrawMove = "draw" | "await" | "confirm" | "cancel" | "finish";

export const drawMoves: Record<DrawState, Partial<Record<DrawMove, DrawState>>> = {
  open: { draw: "settling", await: "waiting", cancel: "refunding" },
  waiting: { confirm: "settling", cancel: "refunding" },
  // A correction goes through every ticket again, however far the first pass had come.
  settling: { finish: "settled", confirm: "settling" },
  settled: { confirm: "settling" },
  refunding: { finish: "cancelled" },
  cancelled: {},
};

type Schedule = Pick<StoredGame, "everyMinutes" | "drawMinute" | "closeSeconds" | "weekdays">;

interface Slot {
  /** The day, and the minutes of it that have passed at the draw: 20261231-1260. */
  issue: string;
  closesAt: Date;
  drawsAt: Date;
}

/** The next draws of a schedule whose sales have not closed. */
export function nextSlots(schedule: Schedule, now: Date, timeZone: string, count: number): Slot[] {
  const slots: Slot[] = [];
  let day = dayOf(now, timeZone);
  while (slots.length < count) {
    slots.push(...slotsOfDay(schedule, day, { now, timeZone, count: count - slots.length }));
    day = dayOf(endOfDay(day, timeZone), timeZone);
  }
  return slots;
}

function slotsOfDay(
  { everyMinutes, drawMinute, closeSeconds, weekdays }: Schedule,
  day: string,
  { now, timeZone, count }: { now: Date; timeZone: string; count: number },
): Slot[] {
  const [start, end] = [startOfDay(day, timeZone), endOfDay(day, timeZone)];
  if (!weekdays.includes(new TZDate(start, timeZone).getDay())) return [];
  const firstMinute = drawMinute % everyMinutes;
  const closedUntil = (now.getTime() + closeSeconds * SECOND - start.getTime()) / MINUTE;
  const closedCount = Math.max(0, Math.floor((closedUntil - firstMinute) / everyMinutes) + 1);

  return Array.from({ length: count }, (_, ahead) => {
    const minute = firstMinute + (closedCount + ahead) * everyMinutes;
    const drawsAt = shifted(start, minute * MINUTE);
    const issue = `${day.replaceAll("-", "")}-${String(minute).padStart(4, "0")}`;
    return { issue, drawsAt, closesAt: shifted(drawsAt, -closeSeconds * SECOND) };
  }).filter((slot) => slot.drawsAt < end);
}

/** Elott if a lottery vendor is mapped to ELOTT or nothing is mapped at all, and Lott otherwise. */
export function prizeModeOf(mapping: VendorSorting[]): "Elott" | "Lott" {
  const vendorsOf = (category: string): string[] =>
    mapping
      .filter((entry) => entry.gameCategory === category)
      .flatMap((entry) => entry.vendorNames.map((vendor) => vendor.vendorCode));
  const instant = vendorsOf("ELOTT");
  if (instant.length === 0 && vendorsOf("LOTT").length === 0) return "Elott";
  return instant.includes("TCG_LOTTO_VN") || instant.includes("LOTT") ? "Elott" : "Lott";
}
