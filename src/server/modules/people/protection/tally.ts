import { LIMIT_PERIODS, type LimitPeriod, periodStartsOf } from "#maths/limits";
import { MINUTE } from "#platform/clock";
import type { Tally } from "./store.ts";

/** A new login begins a new sitting only after this long without a bet. */
const SITTING_GAP = 30 * MINUTE;

export interface CountedBet {
  stake: bigint;
  isFree: boolean;
  payout: bigint;
  status: "open" | "settled" | "refunded" | "reversed";
  placedAt: Date;
}

/** A free spin is neither the player's stake nor their loss. */
export function ownStakeOf({ stake, isFree }: Pick<CountedBet, "stake" | "isFree">): bigint {
  return isFree ? 0n : stake;
}

/** Empties the totals of the periods that have ended. A clock that lags never turns them back. */
export function advanceTo(tally: Tally, today: string): void {
  if (tally.countedDay !== null && tally.countedDay >= today) return;
  const counted = tally.countedDay === null ? undefined : periodStartsOf(tally.countedDay);
  const current = periodStartsOf(today);
  for (const period of LIMIT_PERIODS) {
    if (counted?.[period] === current[period]) continue;
    tally[`${period}Wager`] = 0n;
    tally[`${period}Loss`] = 0n;
  }
  tally.countedDay = today;
}

/** An open stake counts as lost, whenever it was placed. */
export function playUsed(tally: Tally, kind: "loss" | "wager", period: LimitPeriod): bigint {
  return kind === "wager" ? tally[`${period}Wager`] : tally[`${period}Loss`] + tally.openStakes;
}

export function isSitting(tally: Tally, sessionId: bigint | null, now: Date): boolean {
  if (!tally.lastBetAt) return false;
  const isSameLogin = sessionId !== null && sessionId === tally.lastSessionId;
  return isSameLogin || now.getTime() - tally.lastBetAt.getTime() < SITTING_GAP;
}

export function countBet(tally: Tally, bet: CountedBet, sessionId: bigint | null): void {
  const { payout, status, placedAt } = bet;
  const stake = ownStakeOf(bet);
  if (!isSitting(tally, sessionId, placedAt)) {
    tally.sittingStartedAt = placedAt;
    tally.realityCheckedAt = placedAt;
    tally.sittingNet = 0n;
  }
  tally.lastBetAt = placedAt;
  tally.lastSessionId = sessionId ?? tally.lastSessionId;
  tally.sittingNet += payout - stake;

  if (status === "open") tally.openStakes += stake;
  for (const period of LIMIT_PERIODS) {
    tally[`${period}Wager`] += stake;
    if (status === "settled") tally[`${period}Loss`] += stake - payout;
  }
}

/** A result belongs to the period in which it came. A refund gives back only its own period's wager. */
export function countEnding(tally: Tally, bet: CountedBet, placedOn: string): void {
  const { payout, status, placedAt } = bet;
  const stake = ownStakeOf(bet);
  const starts = periodStartsOf(tally.countedDay ?? placedOn);
  tally.openStakes -= stake;
  for (const period of LIMIT_PERIODS) {
    if (status === "settled") tally[`${period}Loss`] += stake - payout;
    else if (placedOn >= starts[period]) tally[`${period}Wager`] -= stake;
  }
  if (tally.sittingStartedAt && placedAt >= tally.sittingStartedAt) {
    tally.sittingNet += status === "settled" ? payout : stake;
  }
}

/** The stake is open again, and its result leaves the periods that counted it. */
export function countReversal(tally: Tally, bet: CountedBet, settledOn: string): void {
  const { payout, placedAt } = bet;
  const stake = ownStakeOf(bet);
  const starts = periodStartsOf(tally.countedDay ?? settledOn);
  tally.openStakes += stake;
  for (const period of LIMIT_PERIODS) {
    if (settledOn >= starts[period]) tally[`${period}Loss`] -= stake - payout;
  }
  if (tally.sittingStartedAt && placedAt >= tally.sittingStartedAt) tally.sittingNet -= payout;
}
