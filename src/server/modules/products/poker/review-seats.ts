import { IDLE_MINUTES } from "#maths/poker/games";
import { openBooks } from "#modules/base/ledger";
import { offeredGames } from "#modules/people/catalogue";
import { loadIdentityGate } from "#modules/people/identity";
import { type Bettor, loadBettors } from "#modules/people/members";
import { type BetGuard, loadBetGuard } from "#modules/people/protection";
import { MINUTE } from "#platform/clock";
import { column } from "#platform/database/sql";
import type { AtTable } from "./chips.ts";
import { standUp } from "./stand-up.ts";
import { gameIdOf, type Seat } from "./store.ts";

export function bettorsIn(seats: Seat[]): Bettor[] {
  return seats.flatMap(({ memberId, sessionId }) => (memberId ? { memberId, sessionId } : []));
}

/** Locks the members' wallets, as whatever reads or counts their protection must. */
export async function guardOf({ platform, tx, now }: AtTable, ids: bigint[]): Promise<BetGuard> {
  await openBooks(tx, ids, platform.clock);
  return loadBetGuard(platform, tx, ids, now);
}

export async function isOffered({ platform, tx, table }: AtTable): Promise<boolean> {
  const game = offeredGames(platform, tx).select("gameId").where("gameId", "=", gameIdOf(table));
  return table.isOpen && (await game.executeTakeFirst()) !== undefined;
}

/** Between hands: stands up whoever must go, and sits out whoever has a reality check to answer. */
export async function reviewSeats(at: AtTable): Promise<void> {
  const { tx, table, now } = at;
  const bettors = bettorsIn(table.seats);
  const guard = await guardOf(at, column(bettors, "memberId"));
  const accounts = await loadBettors(tx, bettors, now);
  const checkIdentity = await loadIdentityGate(at.platform, tx, column(bettors, "memberId"));
  const isOpen = await isOffered(at);

  for (const seat of table.seats) {
    const [bettor] = bettorsIn([seat]);
    if (!bettor) continue;
    const unverified = seat.isFromWallet ? checkIdentity(bettor.memberId) : undefined;
    const bar = accounts.checkStanding(bettor) ?? unverified ?? guard.checkMayPlay(bettor);
    const isPaused = bar?.code === "reality_check_due";
    const isIdle = now.getTime() - (seat.idleSince ?? now).getTime() >= IDLE_MINUTES * MINUTE;
    if (!isOpen || isIdle || (bar && !isPaused)) seat.status = "leaving";
    if (isPaused && seat.status === "playing") seat.status = "sittingOut";
  }
  const leaving = table.seats.filter((seat) => seat.status === "leaving");
  await standUp(at, leaving);
}
