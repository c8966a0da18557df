import { LIMIT_PERIODS, type LimitKind, type LimitPeriod } from "#maths/limits";
import { atLeastZero } from "#maths/money";
import { showMoment } from "#platform/calendar";
import { MINUTE, SECOND } from "#platform/clock";
import type { Refusal } from "#platform/refusal";
import { refuse, SAFER_PLAY } from "./refusals.ts";
import type { BreakKind, Safeguards } from "./store.ts";
import { isSitting } from "./tally.ts";

export interface Break {
  kind: BreakKind;
  until: Date;
}

export function breakOf({ breakKind, breakUntil }: Safeguards, now: Date): Break | undefined {
  const isRunning = breakKind && breakUntil && breakUntil > now;
  return isRunning ? { kind: breakKind, until: breakUntil } : undefined;
}

/** What stops deposits and play of any size. */
export function checkStanding(
  safeguards: Safeguards,
  now: Date,
  timeZone: string,
): Refusal | undefined {
  const running = breakOf(safeguards, now);
  if (!running) return safeguards.isRestricted ? restrictedPerson() : undefined;
  const code = running.kind === "exclusion" ? "self_excluded" : "on_time_out";
  const untilText = showMoment(running.until, timeZone);
  return refuse(code, { untilText }).with({ until: running.until.toISOString(), ...SAFER_PLAY });
}

export function restrictedPerson(): Refusal {
  return refuse("restricted_person").with({ link: "/m/service" });
}

export function limitOf(
  { limits }: Safeguards,
  kind: LimitKind,
  period: LimitPeriod,
): bigint | undefined {
  const units = limits[`${kind}.${period}`];
  return units === undefined ? undefined : BigInt(units);
}

/** Refuses by the limit that leaves least, so that what the player is told is left would fit. */
export function checkLimits<Kind extends LimitKind>(
  safeguards: Safeguards,
  kinds: readonly Kind[],
  amount: bigint,
  usedOf: (kind: Kind, period: LimitPeriod) => bigint,
): Refusal | undefined {
  let tightest: { kind: LimitKind; period: LimitPeriod; limit: bigint; left: bigint } | undefined;
  for (const kind of kinds) {
    for (const period of LIMIT_PERIODS) {
      const limit = limitOf(safeguards, kind, period);
      if (limit === undefined) continue;
      const left = atLeastZero(limit - usedOf(kind, period));
      if (left < (tightest?.left ?? amount)) tightest = { kind, period, limit, left };
    }
  }
  if (!tightest) return undefined;
  const { kind, ...facts } = tightest;
  return refuse(`over_${kind}_limit`, facts).with(SAFER_PLAY);
}

export function isCheckDue(
  safeguards: Safeguards,
  { sessionId, now }: { sessionId: bigint | null; now: Date },
  usualMinutes: number,
): boolean {
  const { realityCheckedAt, realityMinutes } = safeguards;
  if (!realityCheckedAt || !isSitting(safeguards, sessionId, now)) return false;
  return now.getTime() - realityCheckedAt.getTime() >= (realityMinutes ?? usualMinutes) * MINUTE;
}

export function secondsPlayed({ sittingStartedAt }: Safeguards, now: Date): number {
  return Math.max(0, Math.floor((now.getTime() - (sittingStartedAt ?? now).getTime()) / SECOND));
}
