import type { VendorBet } from "#contract/vendors";
import { ZERO } from "#maths/money";
import { closeRounds, type Grounds, payFurther, reverseRounds } from "#modules/betting/wagers";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { findCall, findReferrers, listCallsOfBet, type StoredCall, updateCall } from "./store.ts";

interface Undoing {
  state: "rolled_back" | "voided";
  grounds: Grounds;
}

/** Takes back exactly what one bet or win moved. The wallet must be locked. */
export async function undoCall(
  platform: Platform,
  tx: Tx,
  call: StoredCall,
  { state, grounds }: Undoing,
): Promise<void> {
  await updateCall(tx, call, { state });
  if (call.roundId === null) return;
  const reopened = await reverseRounds(platform, tx, [call.roundId], grounds);
  const openRoundId = reopened.get(call.roundId) ?? call.roundId;
  if (call.kind === "bet") await refundBet(platform, tx, call, openRoundId);
  else await reopenBet(platform, tx, call, openRoundId);
}

/** Undoes a bet and all its wins. The vendor's later wins on it are refused. */
export async function voidVendorBet(
  platform: Platform,
  tx: Tx,
  bet: VendorBet,
  grounds: Grounds,
): Promise<void> {
  for (const key of (await listCallsOfBet(tx, bet)).reverse()) {
    // Read again, because undoing a win moves its bet to another round.
    const call = await findCall(tx, key);
    if (call?.state !== "standing" || call.kind === "rollback") continue;
    await undoCall(platform, tx, call, { state: "voided", grounds });
  }
}

/** A win stands until its own rollback, so the one that shared the bet's round is paid again. */
async function refundBet(
  platform: Platform,
  tx: Tx,
  bet: StoredCall,
  openRoundId: bigint,
): Promise<void> {
  await closeRounds(platform, tx, new Map([[openRoundId, "refund"]]));
  const win = (await standingWins(tx, bet)).find(({ roundId }) => roundId === bet.roundId);
  if (!win) return;
  const result = { outcome: null, payout: win.amount };
  const roundId = win.amount > 0n ? await payFurther(platform, tx, openRoundId, result) : null;
  await updateCall(tx, win, { roundId });
}

/** Without its only win, a bet is open again. */
async function reopenBet(
  platform: Platform,
  tx: Tx,
  win: StoredCall,
  openRoundId: bigint,
): Promise<void> {
  const bet = await findCall(tx, { ...win, transactionId: win.referenceId ?? "" });
  if (bet?.roundId !== win.roundId) {
    await closeRounds(platform, tx, new Map([[openRoundId, "refund"]]));
    return;
  }
  await updateCall(tx, bet, { roundId: openRoundId });
  if ((await standingWins(tx, bet)).length === 0) return;
  await closeRounds(platform, tx, new Map([[openRoundId, { outcome: null, payout: ZERO }]]));
}

async function standingWins(tx: Tx, bet: StoredCall): Promise<StoredCall[]> {
  const calls = await findReferrers(tx, bet, bet.memberId);
  return calls.filter(({ kind, state }) => kind === "win" && state === "standing");
}
