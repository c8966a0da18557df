import type { CrashRound, OwnCrashBet } from "#contract/crash";
import { CRASH_TARGETS, flightTimeOf, multiplierAt } from "#maths/games/crash/crash";

/** A round as it stands at one instant of the server's clock. */
export interface Flight {
  phase: "betting" | "waiting" | "flying" | "crashed";
  /** In milliseconds. */
  flown: number;
  multiplier: number;
}

export function flightAt({ closesAt, startsAt, crashPoint }: CrashRound, now: number): Flight {
  if (crashPoint !== null) {
    return { phase: "crashed", flown: flightTimeOf(crashPoint), multiplier: crashPoint };
  }
  if (startsAt === null) {
    return { phase: now < Date.parse(closesAt) ? "betting" : "waiting", flown: 0, multiplier: 1 };
  }
  const flown = Math.max(now - Date.parse(startsAt), 0);
  return { phase: "flying", flown, multiplier: multiplierAt(flown) };
}

/** The curve on screen runs on until the crash is heard of, so only the server can say that a target was reached. */
export function isRiding(bet: OwnCrashBet | null, round: number, flight: Flight): boolean {
  if (bet?.round !== round || bet.status !== "open" || flight.phase !== "flying") return false;
  const hasRisen = flight.multiplier >= CRASH_TARGETS.lowest;
  return bet.cashedOutAt === null && hasRisen && flight.multiplier < bet.target;
}
