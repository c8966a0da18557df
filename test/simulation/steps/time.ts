import { MINUTE, spanOf } from "../model/calendar.ts";
import { wait } from "../pass-time.ts";
import { stepKind } from "../step.ts";

export const waitAWhile = stepKind({
  weight: 14,
  choose: (dice) => ({ minutes: dice.pick([1, 1, 1, 5, 5, 31, 62, 300, 1_440]) }),
  take: (world, { minutes }) => wait(world, minutes * MINUTE),
});

/** Goes to just before the end of the period, to the end itself, or to when statements are due. */
export const reachPeriodEnd = stepKind({
  weight: 8,
  choose: (dice) => ({
    period: dice.pick(["day", "day", "day", "day", "week", "half_month", "month"]),
    minutesPast: dice.pick([-0.25, 0, 2, 2]),
  }),
  take(world, { period, minutesPast }) {
    const { now } = world.model;
    return wait(world, spanOf(period, now).until + minutesPast * MINUTE - now);
  },
});
