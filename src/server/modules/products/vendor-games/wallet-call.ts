import type { Money } from "#maths/money";
import { type Retry, retryOf } from "#modules/base/ledger";

interface Transaction {
  aggregator: string;
  playerId: string;
  token: string;
  transactionId: string;
  gameCode: string;
  round: string | null;
  /** Nothing more will come for this round, so its unpaid bets are lost. */
  closesRound: boolean;
}

interface Payment extends Transaction {
  amount: Money;
  currency: string;
}

export interface BetCall extends Payment {
  kind: "bet";
  /** The vendor pays the stake. */
  isFree: boolean;
  /** The vendor's own promotion, which may be played after the session has ended. */
  isPromotion: boolean;
}

export type WinCall = Payment & { kind: "win"; referenceId: string };
export type RollbackCall = Transaction & { kind: "rollback"; referenceId: string };

/** A call that an adapter has authenticated, in our own words. */
export type WalletCall = BetCall | WinCall | RollbackCall;

export type Verdict =
  | "ok"
  | "unknown_token"
  | "expired_token"
  | "unknown_game"
  | "wrong_currency"
  | "not_enough_money"
  | "player_disabled"
  | "limit_reached"
  | "id_reused"
  | "unknown_bet"
  | "refused";

export interface WalletAnswer {
  verdict: Verdict;
  /** Left out when the token names no player. */
  balance?: Money;
}

/** The kind is in the fingerprint, because a signature may not cover the path. */
export function retryOfCall(call: WalletCall): Retry {
  return retryOf(`vendor:${call.aggregator}`, call.transactionId, call.kind, [
    call.playerId,
    call.gameCode,
    call.round,
    call.kind === "bet" ? call.isFree : call.referenceId,
    call.kind === "rollback" ? null : [call.amount, call.currency],
  ]);
}
