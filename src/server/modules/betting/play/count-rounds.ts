import { sql } from "kysely";
import type { CountedPlay, Events } from "#contract/events";
import { column, type Tx } from "#platform/database/sql";
import { netSharedRounds, type ShareChange } from "./net-shared-rounds.ts";
import { type RealRound, readRealRounds } from "./read-rounds.ts";
import {
  type Counts,
  countAlone,
  countShare,
  gameGroupOf,
  lossOf,
  type Move,
  type PlayedGame,
} from "./rules.ts";

/** What rounds count for now that they have settled, or what their reversal takes back. */
export async function countRounds(tx: Tx, roundIds: string[], move: Move): Promise<CountedPlay[]> {
  const found = await readRealRounds(tx, roundIds);
  const gameOf = await loadGames(tx, column(found, "gameId"));
  // A buy-in only bought chips. The hands are counted.
  const rounds = found.filter(({ gameId }) => gameOf(gameId).gameGroup !== "poker");
  // An arcade game's shared round takes one bet from each member, so nothing there is opposed.
  const isNetted = ({ sharedRound, gameId }: RealRound): boolean =>
    sharedRound !== null && gameOf(gameId).gameGroup !== "arcade";
  const changes = await netSharedRounds(tx, rounds.filter(isNetted));

  return [
    ...rounds
      .filter((round) => !isNetted(round))
      .map((round) => countWhole(round, gameOf(round.gameId), move)),
    ...changes
      .filter(({ round, cause, before, after }) => round === cause || before !== after)
      .map((change) => countChange(change, gameOf(change.round.gameId), move)),
  ];
}

function countWhole(round: RealRound, game: PlayedGame, move: Move): CountedPlay {
  const sign = signOf(move);
  const { validBet, turnover } = countAlone(round, game);
  const reversedAt = move === "reversed" ? round.reversedAt : null;
  return playOf(round, game, reversedAt, {
    validBet: sign * validBet,
    turnover: sign * turnover,
    loss: sign * lossOf(round),
  });
}

/** A change to a bet that was counted earlier is like a reversal: made now, at the rates of then. */
function countChange(
  { round, cause, before, after }: ShareChange,
  game: PlayedGame,
  move: Move,
): CountedPlay {
  const [counted, due] = [countShare(round, before), countShare(round, after)];
  const isCause = round === cause;
  const settledLaterAt = isCause ? null : cause.settledAt;
  return playOf(round, game, move === "reversed" ? cause.reversedAt : settledLaterAt, {
    validBet: due.validBet - counted.validBet,
    turnover: due.turnover - counted.turnover,
    loss: isCause ? signOf(move) * lossOf(round) : 0n,
  });
}

function signOf(move: Move): bigint {
  return move === "settled" ? 1n : -1n;
}

function playOf(
  round: RealRound,
  { gameGroup }: PlayedGame,
  reversedAt: Date | null,
  { validBet, turnover, loss }: Counts & Pick<CountedPlay, "loss">,
): CountedPlay {
  const { id, firstId, memberId, bonusId, placedAt, settledAt } = round;
  return {
    memberId,
    gameGroup,
    roundId: id,
    firstRoundId: firstId ?? id,
    bonusId,
    placedAt,
    settledAt,
    reversedAt,
    validBet,
    turnover,
    loss,
  };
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
