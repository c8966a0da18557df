import { ZERO } from "#maths/money";
import { openBooks } from "#modules/base/ledger";
import { closeRounds, payFurther } from "#modules/betting/wagers";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { findCall, findReferrers, findUnpaidBets, insertCalls } from "./store.ts";
import { undoCall } from "./undo.ts";
import type { RollbackCall, Verdict, WalletCall, WinCall } from "./wallet-call.ts";

const LOST = { outcome: null, payout: ZERO };

/** Applies a win or a rollback. Neither looks at the token's age, a lock or an exclusion. */
export function followBet(
  platform: Platform,
  memberId: bigint,
  call: WinCall | RollbackCall,
): Promise<Verdict> {
  return inTransaction(platform.db, async (tx) => {
    const { now } = await openBooks(tx, [memberId], platform.clock);
    if (await findCall(tx, call)) return "id_reused";
    const applied =
      call.kind === "win"
        ? await payWin(platform, tx, memberId, call)
        : await rollBack(platform, tx, memberId, call);
    if (typeof applied === "string") return applied;

    await insertCalls(tx, [{ call, memberId, ...applied }], now);
    if (call.closesRound) await loseUnpaidBets(platform, tx, memberId, call);
    return "ok";
  });
}

export async function loseUnpaidBets(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  call: WalletCall,
): Promise<void> {
  const unpaid = await findUnpaidBets(tx, call, memberId);
  if (unpaid.length > 0) await closeRounds(platform, tx, new Map(unpaid.map((id) => [id, LOST])));
}

async function payWin(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  call: WinCall,
): Promise<{ roundId: bigint | null } | Verdict> {
  const bet = await findCall(tx, { ...call, transactionId: call.referenceId });
  const isPayable = bet?.kind === "bet" && bet.memberId === memberId && bet.state === "standing";
  if (!isPayable || bet.roundId === null) return "unknown_bet";
  const earlyRollbacks = await findReferrers(tx, call, memberId);
  if (earlyRollbacks.length > 0) return "refused";

  const result = { outcome: null, payout: call.amount };
  const [roundId] = await closeRounds(platform, tx, new Map([[bet.roundId, result]]));
  if (roundId !== undefined) return { roundId };
  if (call.amount === 0n) return { roundId: null };
  return { roundId: await payFurther(platform, tx, bet.roundId, result) };
}

/** A rollback of nothing is kept, so that its bet or win is refused if it arrives after all. */
async function rollBack(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  call: RollbackCall,
): Promise<{ roundId: null } | Verdict> {
  const target = await findCall(tx, { ...call, transactionId: call.referenceId });
  if (target && target.memberId !== memberId) return "unknown_bet";
  if (target?.state === "standing" && target.kind !== "rollback") {
    const grounds = { author: call.aggregator, reason: `Rollback ${call.transactionId}` };
    await undoCall(platform, tx, target, { state: "rolled_back", grounds });
  }
  return { roundId: null };
}
