import type { Money } from "#maths/money";
import { readWallet, spendable } from "#modules/base/ledger";
import { findMemberByPublicId } from "#modules/people/members";
import { inTransaction, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { followBet, loseUnpaidBets } from "./follow-bet.ts";
import { findSession, judgeSession, type VendorSession } from "./sessions.ts";
import { findCall } from "./store.ts";
import { takeBet } from "./take-bet.ts";
import { retryOfCall, type Verdict, type WalletAnswer, type WalletCall } from "./wallet-call.ts";

/** Applies a bet, a win or a rollback once, however often it arrives. */
export async function transact(platform: Platform, call: WalletCall): Promise<WalletAnswer> {
  const { db } = platform;
  const session = await findSession(platform, call);
  if (!session) {
    const isReused = (await judgeRepeat(db, call)) === "id_reused";
    return { verdict: isReused ? "id_reused" : "unknown_token" };
  }
  const answer = await apply(platform, session, call);
  if (answer.balance !== undefined) return answer;

  // A call that was accepted once stays accepted, whatever would refuse it now.
  const verdict =
    answer.verdict === "ok" ? "ok" : ((await judgeRepeat(db, call)) ?? answer.verdict);
  if (verdict === "ok" && call.kind === "bet" && call.closesRound) {
    await inTransaction(db, (tx) => loseUnpaidBets(platform, tx, session.memberId, call));
  }
  return { verdict, balance: await balanceOf(db, session) };
}

async function apply(
  platform: Platform,
  session: VendorSession,
  call: WalletCall,
): Promise<WalletAnswer> {
  if (call.kind !== "rollback" && call.currency !== platform.config.currency) {
    return { verdict: "wrong_currency" };
  }
  if (call.kind === "bet") return takeBet(platform, session, call);
  return { verdict: await followBet(platform, session.memberId, call) };
}

async function judgeRepeat(db: Sql, call: WalletCall): Promise<Verdict | undefined> {
  const earlier = await findCall(db, call);
  if (!earlier) return undefined;
  return earlier.fingerprint === retryOfCall(call).fingerprint ? "ok" : "id_reused";
}

export async function readVendorBalance(
  platform: Platform,
  caller: Pick<WalletCall, "aggregator" | "token" | "playerId">,
): Promise<WalletAnswer> {
  const session = await findSession(platform, caller);
  if (!session) return { verdict: "unknown_token" };
  const verdict = await judgeSession(platform, session);
  return verdict === "ok"
    ? { verdict, balance: await balanceOf(platform.db, session) }
    : { verdict };
}

export async function isKnownPlayer(db: Sql, playerId: string): Promise<boolean> {
  return (await findMemberByPublicId(db, playerId)) !== undefined;
}

async function balanceOf(db: Sql, { memberId }: VendorSession): Promise<Money> {
  return spendable(await readWallet(db, memberId));
}
