import type { CountedPlay } from "#contract/events";
import type { GameGroup } from "#maths/game-groups";
import type { Round } from "#modules/betting/wagers";

export type Move = "settled" | "reversed";

export type Counts = Pick<CountedPlay, "validBet" | "turnover">;

export type PlayedRound = Pick<
  Round,
  "stake" | "bonusStake" | "payout" | "bonusPayout" | "countsForBonus"
>;

export interface PlayedGame {
  gameGroup: GameGroup;
  /** A vendor's game between players, whose stake may be a buy-in and whose rake is unknown. */
  isBetweenPlayers: boolean;
}

export function gameGroupOf(game: {
  gameType: string;
  classify: string;
  aggregator: string | null;
}): GameGroup {
  const { gameType, classify, aggregator } = game;
  if (classify === "BG" || gameType === "BINGO") return "bingo";
  if (gameType === "RNG" && (classify === "" || classify === "JP")) return "slots";
  if (gameType === "PVP" && aggregator === null) return "poker";
  return GROUP_OF_TYPE[gameType] ?? "arcade";
}

const GROUP_OF_TYPE: Partial<Record<string, GameGroup>> = {
  FISH: "fishing",
  LIVE: "live",
  LOTT: "lottery",
  ELOTT: "lottery",
  SPORTS: "sports",
  COCKFIGHT: "sports",
};

/** What was won or lost, and at most the stakes. So ₱100 on red and ₱80 on black come to ₱20. */
export function netAtRisk(stakes: bigint, payouts: bigint): bigint {
  const swing = payouts > stakes ? payouts - stakes : stakes - payouts;
  return swing < stakes ? swing : stakes;
}

export function lossOf({ stake, bonusStake, payout, bonusPayout }: PlayedRound): bigint {
  return stake - bonusStake - (payout - bonusPayout);
}

/** A bet that shares its round with no other. A slot's small return is no push and no short odds. */
export function countAlone(
  round: PlayedRound,
  { gameGroup, isBetweenPlayers }: PlayedGame,
): Counts {
  const { stake, bonusStake, payout, bonusPayout, countsForBonus } = round;
  if (isBetweenPlayers) {
    return { validBet: netAtRisk(stake - bonusStake, payout - bonusPayout), turnover: 0n };
  }
  const hasOdds = gameGroup !== "slots";
  const isPush = hasOdds && payout === stake;
  const isShort = hasOdds && payout > stake && payout * 2n < stake * 3n;
  return {
    validBet: isPush ? 0n : stake - bonusStake,
    turnover: countsForBonus && !isPush && !isShort ? stake : 0n,
  };
}

/** A bet's share of what the member's bets on its round came to together. */
export function countShare(
  { stake, bonusStake, countsForBonus }: PlayedRound,
  share: bigint,
): Counts {
  if (stake === 0n) return { validBet: 0n, turnover: 0n };
  return {
    validBet: (share * (stake - bonusStake)) / stake,
    turnover: countsForBonus ? share : 0n,
  };
}
