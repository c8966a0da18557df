import type { ReplyOf } from "#contract/endpoint";
import type { makeMove, playRound } from "#contract/play";
import { currentSession } from "#player/session/session-store.ts";
import { demandRealityCheck, isRefusedForCheck } from "#player/session/use-sitting.ts";
import { ApiError, api } from "#shared/api.ts";
import { tabStorage } from "#shared/storage.ts";
import { pause } from "./pause.ts";

export type Round = ReplyOf<typeof playRound>;

export interface Move {
  roundId: string;
  step: number;
  move: unknown;
}

export interface PendingBet {
  gameId: string;
  stake: string;
  bet: unknown;
  retryKey: string;
  /** Makes this a move of an open round, whose stake is taken already. */
  move?: Move;
  /** Tells apart the bets of a game that sends several at a time. */
  lane?: number;
  /** Shown until the result is, even after a reload. */
  balanceBefore: string | undefined;
}

const LONGEST_PAUSE = 8_000;

/** Kept for the tab only, so that a bet which never arrived is not placed days later. */
function storageKey(gameId: string, lane = 0): string {
  return `pending-bet ${currentSession()?.userName} ${gameId} ${lane}`;
}

export function pendingBetOf(gameId: string, lane?: number): PendingBet | undefined {
  return tabStorage.read<PendingBet>(storageKey(gameId, lane));
}

/**
 * Sends a bet with one retry key until the server says what became of it. Gives nothing if the
 * player leaves first; the bet is then still stored for their return.
 */
export async function sendBet(
  pending: PendingBet,
  left: AbortSignal,
  onUncertain: () => void,
  post = postRound,
): Promise<Round | undefined> {
  const { gameId, retryKey, lane } = pending;
  const key = storageKey(gameId, lane);
  let mayHaveArrived = pendingBetOf(gameId, lane)?.retryKey === retryKey;
  tabStorage.write(key, pending);

  for (let failures = 0; !left.aborted; failures += 1) {
    try {
      const round = await post(pending);
      if (left.aborted) break;
      tabStorage.remove(key);
      return round;
    } catch (error) {
      const wait = paceWaitOf(error);
      if (wait === undefined) {
        giveUpIfRefused(error, key, mayHaveArrived);
        mayHaveArrived = true;
        onUncertain();
      }
      await pause(wait ?? Math.min(1_000 * 2 ** failures, LONGEST_PAUSE));
    }
  }
  return undefined;
}

function postRound({ gameId, stake, bet, move, retryKey }: PendingBet): Promise<Round> {
  if (move) return api<typeof makeMove>("POST /wps/game/move", { body: move, retryKey });
  return api<typeof playRound>("POST /wps/game/play", { body: { gameId, stake, bet }, retryKey });
}

/** How long until the server takes the next spin, if that is all it objects to. */
function paceWaitOf(error: unknown): number | undefined {
  const wait = error instanceof ApiError ? error.failure.data?.waitMilliseconds : undefined;
  return typeof wait === "number" ? wait : undefined;
}

/** A rate limit, an ended session or maintenance says nothing about an earlier try, so that bet stays stored. */
function giveUpIfRefused(error: unknown, key: string, mayHaveArrived: boolean): void {
  if (!(error instanceof ApiError)) throw error;
  if (isRefusedForCheck(error)) demandRealityCheck();
  if (error.isUncertain || (mayHaveArrived && error.status === 429)) return;
  if (!(mayHaveArrived && error.isTurnedAway)) tabStorage.remove(key);
  throw error;
}
