import { sql } from "kysely";
import type { Money } from "#maths/money";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { isOffered } from "./offered-games.ts";

const refuse = defineRefusals({
  game_unavailable: { status: 404, field: "gameId", message: "This game is not available." },
  stake_below_minimum: {
    status: 422,
    field: "stake",
    message: "The minimum stake in this game is {limit}.",
  },
  stake_above_maximum: {
    status: 422,
    field: "stake",
    message: "The maximum stake in this game is {limit}.",
  },
});

interface OfferedGame {
  gameId: string;
  gameType: string;
  minStake: Money;
  maxStake: Money;
}

export interface StakeLimits {
  check(gameId: string, stake: Money): Refusal | undefined;
  /** Between players, bonus money could be lost to a friend and come out as cash. */
  isCashOnly(gameId: string): boolean;
}

export function gameUnavailable(): Refusal {
  return refuse("game_unavailable");
}

/** Reads, for a batch of bets, which games are on offer and at what stakes. */
export async function loadStakeLimits(
  platform: Platform,
  tx: Tx,
  gameIds: string[],
): Promise<StakeLimits> {
  const { rows } = await sql<OfferedGame>`
    select game_id, game_type, min_stake, max_stake from games join vendors on code = vendor_code
    where game_id = any(${gameIds}::text[]) and ${isOffered(platform)}`.execute(tx);
  const games = new Map(rows.map((game) => [game.gameId, game]));

  function check(gameId: string, stake: Money): Refusal | undefined {
    const game = games.get(gameId);
    if (!game) return gameUnavailable();
    // Only a vendor's free bet stakes nothing: an amount that a player types must be above zero.
    if (stake === 0n) return undefined;
    if (stake < game.minStake) return refuse("stake_below_minimum", { limit: game.minStake });
    if (stake > game.maxStake) return refuse("stake_above_maximum", { limit: game.maxStake });
    return undefined;
  }
  return { check, isCashOnly: (gameId) => games.get(gameId)?.gameType === "PVP" };
}
