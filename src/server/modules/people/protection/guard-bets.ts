import { settingsOf } from "#modules/base/settings";
import { accountClosed, type Bettor, readMember } from "#modules/people/members";
import { dayOf } from "#platform/calendar";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse, SAFER_PLAY } from "./refusals.ts";
import { checkLimits, checkStanding, isCheckDue, secondsPlayed } from "./rules.ts";
import { protectionSettings } from "./settings.ts";
import { loadSafeguards, readSafeguards, type Safeguards, saveTallies } from "./store.ts";
import {
  advanceTo,
  type CountedBet,
  countBet,
  countEnding,
  countReversal,
  playUsed,
} from "./tally.ts";

const PLAY_LIMITS = ["loss", "wager"] as const;

/** The protection of a whole batch of bets, in memory: one read before, and one write after. */
export interface BetGuard {
  /** A break, the restricted list or an unanswered reality check. */
  checkMayPlay(bettor: Bettor): Refusal | undefined;
  checkLimits(bettor: Bettor, stake: bigint): Refusal | undefined;
  count(bettor: Bettor, bet: CountedBet): void;
  save(): Promise<void>;
}

/** Call it after the members' wallets are locked. */
export async function loadBetGuard(
  platform: Platform,
  tx: Tx,
  memberIds: bigint[],
  now: Date,
): Promise<BetGuard> {
  const { timeZone } = platform.config;
  const { realityMinutes } = settingsOf(platform, protectionSettings);
  const safeguardsOf = await loadCurrent(tx, memberIds, dayOf(now, timeZone));
  const counted = new Set<Safeguards>();

  return {
    checkMayPlay({ memberId, sessionId }) {
      const safeguards = safeguardsOf(memberId);
      const refusal = checkStanding(safeguards, now, timeZone);
      if (refusal || !isCheckDue(safeguards, { sessionId, now }, realityMinutes)) return refusal;
      const minutes = Math.floor(secondsPlayed(safeguards, now) / 60);
      return refuse("reality_check_due", { minutes }).with(SAFER_PLAY);
    },
    checkLimits({ memberId }, stake) {
      const safeguards = safeguardsOf(memberId);
      return checkLimits(safeguards, PLAY_LIMITS, stake, (kind, period) =>
        playUsed(safeguards, kind, period),
      );
    },
    count({ memberId, sessionId }, bet) {
      const safeguards = safeguardsOf(memberId);
      countBet(safeguards, bet, sessionId);
      counted.add(safeguards);
    },
    save: () => saveTallies(tx, [...counted]),
  };
}

/** A break or the restricted list keeps a vendor's game shut, its demo mode included. */
export async function checkMayOpenGame(
  { db, clock, config }: Platform,
  memberId: bigint,
): Promise<Refusal | undefined> {
  if ((await readMember(db, memberId)).status === "closed") return accountClosed();
  return checkStanding(await readSafeguards(db, memberId), clock.now(), config.timeZone);
}

/** Stops counting open stakes as lost, and counts what became of them. The wallets are locked. */
export async function countEndedBets(
  { config: { timeZone } }: Platform,
  tx: Tx,
  bets: (CountedBet & { memberId: bigint })[],
  now: Date,
): Promise<void> {
  if (bets.length === 0) return;
  const memberIds = [...new Set(column(bets, "memberId"))];
  const safeguardsOf = await loadCurrent(tx, memberIds, dayOf(now, timeZone));
  for (const bet of bets) {
    countEnding(safeguardsOf(bet.memberId), bet, dayOf(bet.placedAt, timeZone));
  }
  await saveTallies(tx, memberIds.map(safeguardsOf));
}

/** Counts settled bets as open again. The wallets are locked. */
export async function countReversedBets(
  { config: { timeZone } }: Platform,
  tx: Tx,
  bets: (CountedBet & { memberId: bigint; settledAt: Date | null })[],
  now: Date,
): Promise<void> {
  const memberIds = [...new Set(column(bets, "memberId"))];
  const safeguardsOf = await loadCurrent(tx, memberIds, dayOf(now, timeZone));
  for (const bet of bets) {
    countReversal(safeguardsOf(bet.memberId), bet, dayOf(bet.settledAt ?? now, timeZone));
  }
  await saveTallies(tx, memberIds.map(safeguardsOf));
}

async function loadCurrent(
  tx: Tx,
  memberIds: bigint[],
  today: string,
): Promise<(memberId: bigint) => Safeguards> {
  const safeguardsOf = await loadSafeguards(tx, memberIds);
  for (const memberId of memberIds) advanceTo(safeguardsOf(memberId), today);
  return safeguardsOf;
}
