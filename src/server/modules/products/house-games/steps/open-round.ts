import type { RoundInPlay } from "#contract/play";
import type { StepMaths } from "#maths/games/house-maths";
import { type Money, toDecimal } from "#maths/money";
import { readRoundFloats } from "#modules/base/fairness";
import { closeRounds } from "#modules/betting/wagers";
import type { Sql, Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { gamesById } from "../registry.ts";
import { findOpenRounds, type OpenRound } from "./store.ts";

type Played = ReturnType<StepMaths["play"]>;
type RoundSoFar = Omit<OpenRound, "memberId" | "movedAt">;

/** A round ends under the version on which it began. */
export function mathsOfRound({ gameId, mathsVersion }: RoundSoFar): StepMaths {
  const maths = gamesById.get(gameId)?.definition.versions[mathsVersion - 1];
  if (maths?.kind !== "steps") throw new Error(`"${gameId}" is not a game of several steps`);
  return maths;
}

export async function playSoFar(platform: Platform, db: Sql, round: RoundSoFar): Promise<Played> {
  const floats = await readRoundFloats(db, platform.keyring, round);
  const maths = mathsOfRound(round);
  return maths.play(maths.draw(floats), round.stake, round.bet, round.moves);
}

export function present(round: RoundSoFar, { outcome, payout }: Played): RoundInPlay {
  return {
    roundId: String(round.id),
    stake: toDecimal(round.stake),
    bet: round.bet,
    step: round.moves.length,
    board: outcome,
    payout: payout === undefined ? null : toDecimal(payout),
  };
}

export async function readOpenRound(
  platform: Platform,
  memberId: bigint,
  gameId: string,
): Promise<{ round: RoundInPlay | null }> {
  const rounds = await findOpenRounds(platform.db, [memberId]);
  const round = rounds.find((open) => open.gameId === gameId);
  return { round: round ? present(round, await playSoFar(platform, platform.db, round)) : null };
}

export async function endRound(
  platform: Platform,
  tx: Tx,
  roundId: bigint,
  ending: { outcome: unknown; payout: Money } | "refund",
): Promise<void> {
  await closeRounds(platform, tx, new Map([[roundId, ending]]));
  await tx.deleteFrom("roundMoves").where("roundId", "=", roundId).execute();
}
