import { sql } from "kysely";
import type { CountedPlay, Events } from "#contract/events";
import { column, type Sql, type Tx } from "#platform/database/sql";
import { netSharedRounds } from "./net-shared-rounds.ts";
import {
  countAlone,
  countShare,
  gameGroupOf,
  lossOf,
  type Move,
  type PlayedGame,
} from "./rules.ts";

function realRounds(db: Sql) {
  return db
    .selectFrom("rounds")
    .select(["id", "firstId", "memberId", "gameId", "sharedRound", "bonusId", "countsForBonus"])
    .select(["stake", "bonusStake", "payout", "bonusPayout", "placedAt", "reversedAt"])
    .select(sql<Date>`settled_at`.as("settledAt"))
    .where("book", "=", "real");
}

/** What rounds count for now that they have settled, or what their reversal takes back. */
export async function countRounds(tx: Tx, roundIds: string[], move: Move): Promise<CountedPlay[]> {
  const found = await realRounds(tx).where(sql<boolean>`id = any(${roundIds}::bigint[])`).execute();
  const gameOf = await loadGames(tx, column(found, "gameId"));
  // A buy-in only bought chips. The hands are counted.
  const rounds = found.filter(({ gameId }) => gameOf(gameId).gameGroup !== "poker");
  const sign = move === "settled" ? 1n : -1n;
  const shares = await netSharedRounds(tx, rounds, sign);

  return rounds.map((round) => {
    const game = gameOf(round.gameId);
    const share = shares.get(round.id);
    const counts = share === undefined ? countAlone(round, game) : countShare(round, share);
    return {
      memberId: round.memberId,
      roundId: round.id,
      firstRoundId: round.firstId ?? round.id,
      bonusId: round.bonusId,
      placedAt: round.placedAt,
      settledAt: round.settledAt,
      gameGroup: game.gameGroup,
      reversedAt: move === "reversed" ? round.reversedAt : null,
      validBet: sign * counts.validBet,
      turnover: sign * counts.turnover,
      loss: sign * lossOf(round),
    };
  });
}

async function loadGames(tx: Tx, gameIds: string[]): Promise<(gameId: string) => PlayedGame> {
  const rows = await tx
    .selectFrom("games")
    .select(["gameId", "gameType", "classify", "aggregator"])
    .where(sql<boolean>`game_id = any(${[...new Set(gameIds)]}::text[])`)
    .execute();
  const games = new Map(
    rows.map((game) => [
      game.gameId,
      { gameGroup: gameGroupOf(game), isBetweenPlayers: game.gameType === "PVP" },
    ]),
  );
  return (gameId) => games.get(gameId) ?? { gameGroup: "arcade", isBetweenPlayers: false };
}

/** Each real player's rake is their valid bet and their loss, at the moment that the hand ended. */
export async function countHands(tx: Tx, hands: Events["hand.ended"][]): Promise<CountedPlay[]> {
  const raked = hands.flatMap(({ at, players }) =>
    players.map(({ memberId, rake }) => ({
      memberId: BigInt(memberId),
      rake: BigInt(rake),
      at: new Date(at),
    })),
  );
  const wallets = await tx
    .selectFrom("wallets")
    .select("memberId")
    .where(sql<boolean>`member_id = any(${column(raked, "memberId")}::bigint[])`)
    .where("book", "=", "real")
    .execute();
  const realIds = new Set(column(wallets, "memberId"));

  return raked
    .filter(({ memberId, rake }) => rake > 0n && realIds.has(memberId))
    .map(({ memberId, rake, at }) => ({
      memberId,
      gameGroup: "poker",
      firstRoundId: null,
      roundId: null,
      bonusId: null,
      placedAt: at,
      settledAt: at,
      reversedAt: null,
      validBet: rake,
      turnover: 0n,
      loss: rake,
    }));
}
