import { readMember } from "#modules/people/members";
import type { Sql } from "#platform/database/sql";
import { type Break, breakOf } from "./rules.ts";
import { readSafeguards } from "./store.ts";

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
