import type { ReplyOf } from "#contract/endpoint";
import type { makeMove, playRound } from "#contract/play";
import { currentSession } from "#player/session/session-store.ts";
import { demandRealityCheck, isRefusedForCheck } from "#player/session/use-sitting.ts";
import { type MoneyCallOptions, sendMoneyCall, unansweredCall } from "#shared/money-call.ts";

export type Round = ReplyOf<typeof playRound>;

export interface Move {
  roundId: string;
  step: number;
  move: unknown;
}

export interface PendingBet {
  /** Tells it apart in a list on screen. */
  id: string;
  gameId: string;
  stake: string;
  bet: unknown;
  /** Makes this a move of an open round, whose stake is taken already. */
  move?: Move;
  /** Tells apart the bets of a game that sends several at a time. */
  lane?: number;
  /** Shown until the result is, even after a reload. */
  balanceBefore: string | undefined;
}

function intentOf(gameId: string, lane = 0): string {
  return `bet ${currentSession()?.userName} ${gameId} ${lane}`;
}

export function pendingBetOf(gameId: string, lane?: number): PendingBet | undefined {
  return unansweredCall<PendingBet>(intentOf(gameId, lane));
}

/** Gives nothing if the player leaves first; the bet is then still pending on their return. */
export async function sendBet(
  pending: PendingBet,
  left: AbortSignal,
  onUncertain: () => void,
  post = postRound,
): Promise<Round | undefined> {
  const intent = intentOf(pending.gameId, pending.lane);
  try {
    return await post(pending, { intent, resumeWith: pending, left, onUncertain });
  } catch (error) {
    if (left.aborted) return undefined;
    if (isRefusedForCheck(error)) demandRealityCheck();
    throw error;
  }
}

function postRound(
  { gameId, stake, bet, move }: PendingBet,
  options: MoneyCallOptions,
): Promise<Round> {
  if (move) return sendMoneyCall<typeof makeMove>("POST /wps/game/move", { body: move }, options);
  const body = { gameId, stake, bet };
  return sendMoneyCall<typeof playRound>("POST /wps/game/play", { body }, options);
}
