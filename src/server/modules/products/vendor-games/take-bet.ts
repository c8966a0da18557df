import { sql } from "kysely";
import type { VendorBet } from "#contract/vendors";
import { pesos, ZERO } from "#maths/money";
import { type Bet, type Product, placeBet } from "#modules/betting/wagers";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { noteRefusal } from "./last-refusal.ts";
import { refuse } from "./refusals.ts";
import { judgeSession, type VendorSession } from "./sessions.ts";
import { type AcceptedCall, amountMovedBy, insertCalls } from "./store.ts";
import { gameIdOf } from "./sync-catalogue.ts";
import { type BetCall, retryOfCall, type Verdict, type WalletAnswer } from "./wallet-call.ts";

interface Details {
  call: BetCall;
  /** Set when the bet's batch is loaded. */
  past?: Past;
}

/** What had arrived before a bet. */
interface Past {
  isKnown: boolean;
  isUndone: boolean;
  hasEarlierCalls: boolean;
}

const verdicts: Record<string, Verdict> = {
  game_unavailable: "unknown_game",
  insufficient_balance: "not_enough_money",
  cash_only: "not_enough_money",
  account_disabled: "player_disabled",
  password_change_required: "player_disabled",
  on_time_out: "player_disabled",
  self_excluded: "player_disabled",
  restricted_person: "player_disabled",
  identity_required: "player_disabled",
  identity_pending: "player_disabled",
  identity_rejected: "player_disabled",
  legal_text_changed: "player_disabled",
  stake_below_minimum: "limit_reached",
  stake_above_maximum: "limit_reached",
  stake_above_bonus_limit: "limit_reached",
  over_loss_limit: "limit_reached",
  over_wager_limit: "limit_reached",
  reality_check_due: "limit_reached",
};

const vendorBets: Product<Details> = {
  name: "vendor bets",
  keepsOwnKeys: true,
  async load({ tx, now }, bets) {
    const pasts = await loadPasts(tx, bets);
    for (const [place, { details }] of bets.entries()) details.past = pasts[place];
    const accepted: AcceptedCall[] = [];
    return {
      decide({ bettor, details: { call, past } }, roundId) {
        if (past?.isKnown) return refuse("vendor_call_known");
        if (past?.isUndone) return refuse("vendor_bet_undone");
        accepted.push({ call, memberId: bettor.memberId, roundId });
        noteRepeats(bets, call);

        const { aggregator, transactionId, round: vendorRound, isFree } = call;
        const bet: VendorBet = { aggregator, transactionId, vendorRound, isFree };
        return call.closesRound ? { bet, result: { outcome: null, payout: ZERO } } : { bet };
      },
      write: () => insertCalls(tx, accepted, now),
    };
  },
};

/** A call may be in one batch twice. */
function noteRepeats(bets: Bet<Details>[], { aggregator, transactionId }: BetCall): void {
  for (const { details } of bets) {
    const { call, past } = details;
    const isSame = call.transactionId === transactionId && call.aggregator === aggregator;
    if (past && isSame) past.isKnown = true;
  }
}

async function loadPasts(tx: Tx, bets: Bet<Details>[]): Promise<Past[]> {
  const calls = bets.map((bet) => bet.details.call);
  const anyCall = sql`select true from vendor_transactions where aggregator = given.source`;
  const { rows } = await sql<Past>`
    select
      (${anyCall} and transaction_id = given.id) is not null as is_known,
      (${anyCall} and reference_id = given.id and member_id = given.bettor limit 1)
        is not null as is_undone,
      (${anyCall} and vendor_round = given.round and member_id = given.bettor limit 1)
        is not null as has_earlier_calls
    from unnest(
      ${column(calls, "aggregator")}::text[],
      ${column(calls, "transactionId")}::text[],
      ${column(calls, "round")}::text[],
      ${bets.map((bet) => bet.bettor.memberId)}::bigint[]
    ) with ordinality as given (source, id, round, bettor, place)
    order by place`.execute(tx);
  return rows;
}

/** The balance comes with the answer only when nothing is left to do, which is the usual case. */
export async function takeBet(
  platform: Platform,
  session: VendorSession,
  call: BetCall,
): Promise<WalletAnswer> {
  if (!call.isPromotion && session.expiresAt <= platform.clock.now()) {
    return { verdict: "expired_token" };
  }
  const details: Details = { call };
  const receipt = await placeBet(platform, vendorBets, {
    bettor: { memberId: session.memberId, sessionId: call.isPromotion ? null : session.sessionId },
    gameId: gameIdOf(call.aggregator, call.gameCode),
    stake: amountMovedBy(call),
    isPrize: await isPrize(platform, call),
    retry: retryOfCall(call),
    details,
  });
  if (isRefusal(receipt)) {
    const verdict = await verdictOf(platform, session, receipt);
    if (verdict === "limit_reached" && !details.past?.isKnown) {
      await noteRefusal(platform, session.memberId, receipt);
    }
    return { verdict };
  }

  const isDone = !(call.closesRound && details.past?.hasEarlierCalls);
  return isDone ? { verdict: "ok", balance: pesos(receipt.sumBalance) } : { verdict: "ok" };
}

/** The game may be withdrawn, but it must have been listed, or no record could name it. */
async function isPrize({ db }: Platform, call: BetCall): Promise<boolean> {
  if (!call.isPromotion || amountMovedBy(call) !== 0n) return false;
  const gameId = gameIdOf(call.aggregator, call.gameCode);
  const game = db.selectFrom("games").select("gameId").where("gameId", "=", gameId);
  return (await game.executeTakeFirst()) !== undefined;
}

async function verdictOf(
  platform: Platform,
  session: VendorSession,
  { code }: Refusal,
): Promise<Verdict> {
  if (code !== "session_ended") return verdicts[code] ?? "refused";
  const isDisabled = (await judgeSession(platform, session)) === "player_disabled";
  return isDisabled ? "player_disabled" : "expired_token";
}
