import type { RoundInPlay } from "#contract/play";
import { type Money, toDecimal } from "#maths/money";
import { readRoundFloats } from "#modules/base/fairness";
import { closeRounds } from "#modules/betting/wagers";
import type { Sql, Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { stepGames } from "../registry.ts";
import type { StepGame } from "./step-game.ts";
import { findOpenRounds, type OpenRound } from "./store.ts";

type Played = ReturnType<StepGame["play"]>;
type RoundSoFar = Omit<OpenRound, "memberId" | "movedAt">;

export function stepGameOf(gameId: string): StepGame | undefined {
  return stepGames.find(({ listing }) => listing.gameId === gameId);
}

export function gameOfRound({ gameId }: RoundSoFar): StepGame {
  const game = stepGameOf(gameId);
  if (!game) throw new Error(`"${gameId}" is not a game of several steps`);
  return game;
}

export async function playSoFar(platform: Platform, db: Sql, round: RoundSoFar): Promise<Played> {
  const floats = await readRoundFloats(db, platform.keyring, round);
  return gameOfRound(round).play(floats, round.stake, round.bet, round.moves);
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
