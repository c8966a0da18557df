import { pesos } from "#maths/money";
import { readMember } from "#modules/people/members";
import { dayOf } from "#platform/calendar";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { type Break, breakOf, checkLimits } from "./rules.ts";
import { readSafeguards } from "./store.ts";
import { advanceTo, playUsed } from "./tally.ts";

/** Why a member may not play. At least one of these holds. */
export interface Stop {
  break: Break | undefined;
  isRestricted: boolean;
  isClosed: boolean;
}

/** Whoever is stopped gets no offer, is never asked to stake, and may take all their money out. */
export async function readStop(db: Sql, memberId: bigint, now: Date): Promise<Stop | undefined> {
  const safeguards = await readSafeguards(db, memberId);
  const stop = {
    break: breakOf(safeguards, now),
    isRestricted: safeguards.isRestricted,
    isClosed: (await readMember(db, memberId)).status === "closed",
  };
  return Object.values(stop).some(Boolean) ? stop : undefined;
}

/** The time-out or exclusion that the member is on, if any. */
export async function readBreak(db: Sql, memberId: bigint, now: Date): Promise<Break | undefined> {
  return breakOf(await readSafeguards(db, memberId), now);
}

/** A loss or wager limit with less than a peso left stops play until its period ends. */
export async function hasUsedUpLimit(
  { config }: Platform,
  db: Sql,
  memberId: bigint,
  now: Date,
): Promise<boolean> {
  const safeguards = await readSafeguards(db, memberId);
  advanceTo(safeguards, dayOf(now, config.timeZone));
  const refusal = checkLimits(safeguards, ["loss", "wager"], pesos("1"), (kind, period) =>
    playUsed(safeguards, kind, period),
  );
  return refusal !== undefined;
}
