import type { Floats } from "../../fairness.ts";
import {
  atOdds,
  byEnumeration,
  STAKE_BACK,
  type TableMaths,
  takeOne,
} from "../../tables/table-maths.ts";

export type Winner = "player" | "banker" | "tie";

/** A card is its rank and its suit's initial, such as "TH" or "KS". */
export interface Coup {
  player: string[];
  banker: string[];
}

interface Verdict {
  winner: Winner;
  playerPair: boolean;
  bankerPair: boolean;
}

const DECKS = 8;
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"];
const DECK = ["S", "H", "D", "C"].flatMap((suit) => RANKS.map((rank) => rank + suit));

/** Of all ordered six-card deals from a full shoe. The tests count them again from `playCoup`. */
export const DEALS_WON: Record<Winner, bigint> = {
  banker: 2_292_252_566_437_888n,
  player: 2_230_518_282_592_256n,
  tie: 475_627_426_473_216n,
};

/** Of the 415 cards left after a hand's first, 31 have its rank. */
const PAIR_WAYS = { pair: 31n, none: 384n };

export const baccaratOdds: Record<string, number> = {
  player: 1,
  banker: 0.95,
  tie: 8,
  "player-pair": 11,
  "banker-pair": 11,
};

export function rankOf(card: string): string {
  return card.slice(0, -1);
}

function pointsOfCard(card: string): number {
  const place = RANKS.indexOf(rankOf(card)) + 1;
  return place < 10 ? place : 0;
}

export function pointsOf(hand: string[]): number {
  return hand.reduce((total, card) => total + pointsOfCard(card), 0) % 10;
}

function bankerDraws(points: number, playersThird: string | undefined): boolean {
  if (playersThird === undefined) return points <= 5;
  const third = pointsOfCard(playersThird);
  if (points <= 2) return true;
  if (points === 3) return third !== 8;
  // 4 draws against 2 to 7, 5 against 4 to 7, and 6 against 6 or 7.
  return points <= 6 && third >= (points - 3) * 2 && third <= 7;
}

export function playCoup(nextCard: () => string): Coup {
  const [player, banker] = [[nextCard()], [nextCard()]];
  player.push(nextCard());
  banker.push(nextCard());
  if (pointsOf(player) >= 8 || pointsOf(banker) >= 8) return { player, banker };
  if (pointsOf(player) <= 5) player.push(nextCard());
  if (bankerDraws(pointsOf(banker), player[2])) banker.push(nextCard());
  return { player, banker };
}

export function winnerOf({ player, banker }: Coup): Winner {
  const lead = pointsOf(player) - pointsOf(banker);
  if (lead === 0) return "tie";
  return lead > 0 ? "player" : "banker";
}

export function isPair([first = "", second = ""]: string[]): boolean {
  return rankOf(first) === rankOf(second);
}

function verdictOf(coup: Coup): Verdict {
  return {
    winner: winnerOf(coup),
    playerPair: isPair(coup.player),
    bankerPair: isPair(coup.banker),
  };
}

function paysOn({ spot }: { spot: string }, { winner, playerPair, bankerPair }: Verdict): number {
  const winners = [winner, playerPair && "player-pair", bankerPair && "banker-pair"];
  if (winners.includes(spot)) return atOdds(baccaratOdds[spot] ?? 0);
  return winner === "tie" && (spot === "player" || spot === "banker") ? STAKE_BACK : 0;
}

function waysOfPair(isPaired: boolean): bigint {
  return isPaired ? PAIR_WAYS.pair : PAIR_WAYS.none;
}

// Weighted as if independent, which is exact for returns because each spot reads only one part.
const verdicts = (Object.keys(DEALS_WON) as Winner[]).flatMap((winner) =>
  [true, false].flatMap((playerPair) =>
    [true, false].map((bankerPair) => ({
      result: { winner, playerPair, bankerPair },
      ways: DEALS_WON[winner] * waysOfPair(playerPair) * waysOfPair(bankerPair),
    })),
  ),
);

function dealFromFullShoe(floats: Floats): Coup {
  const shoe = Array.from({ length: DECKS }, () => DECK).flat();
  return playCoup(() => takeOne(shoe, floats));
}

export const baccarat: TableMaths<Coup> = {
  spots: Object.keys(baccaratOdds),
  draw: dealFromFullShoe,
  pays: (chip, coup) => paysOn(chip, verdictOf(coup)),
  ...byEnumeration(verdicts, paysOn),
};
