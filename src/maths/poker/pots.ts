import { apportion, sumOf, wholeCentavos } from "../money.ts";
import { type Betting, least, type Player } from "./betting.ts";

export interface RakeRule {
  /** Hundredths of a percent. */
  rakeBasisPoints: number;
  rakeCap: bigint;
}

interface Pot {
  amount: bigint;
  /** The players who may win it. */
  players: number[];
}

export interface Division {
  /** The main pot first, each after its rake and with only its winners. */
  pots: Pot[];
  rake: bigint;
  /** For each player. A bet that nobody called is neither wagered nor won. */
  shares: { wagered: bigint; won: bigint; rake: bigint }[];
}

export function rakeOf(amount: bigint, { rakeBasisPoints, rakeCap }: RakeRule): bigint {
  return least(wholeCentavos((amount * BigInt(rakeBasisPoints)) / 10_000n), rakeCap);
}

/** Divides a hand whose betting is over. The higher strength wins, and equal ones split. */
export function dividePots(betting: Betting, strengths: number[], rule: RakeRule): Division {
  const wagers = calledWagers(betting.players);
  const rake = betting.street === "preflop" ? 0n : rakeOf(sumOf(wagers), rule);

  const contested = layerPots(betting.players, wagers);
  const amounts = contested.map((pot) => pot.amount);
  const rakeOfPots = apportion(rake, amounts);
  const pots = contested.map(({ amount, players }, place) => {
    const best = Math.max(...players.map((index) => strengths[index] ?? 0));
    const winners = players.filter((index) => (strengths[index] ?? 0) === best);
    return { amount: amount - (rakeOfPots[place] ?? 0n), players: winners };
  });

  const prizes = pots.map(({ amount, players }) => {
    const weights = wagers.map((_, index) => (players.includes(index) ? 1n : 0n));
    return apportion(amount, weights);
  });
  const rakeOfPlayers = apportion(rake, wagers);
  const shares = wagers.map((wagered, index) => ({
    wagered,
    won: sumOf(prizes.map((prize) => prize[index] ?? 0n)),
    rake: rakeOfPlayers[index] ?? 0n,
  }));
  return { pots, rake, shares };
}

function calledWagers(players: Player[]): bigint[] {
  const paid = players.map((player) => player.paid);
  const secondLargest = rising(paid).at(-2) ?? 0n;
  return paid.map((amount) => least(amount, secondLargest));
}

/** A pot for each different amount that the players who are still in have wagered. */
function layerPots(players: Player[], wagers: bigint[]): Pot[] {
  const stillIn = wagers.flatMap((wager, index) =>
    players[index]?.isFolded ? [] : { wager, index },
  );
  const levels = rising([...new Set(stillIn.map(({ wager }) => wager))]);
  const upTo = (level = 0n): bigint => sumOf(wagers.map((wager) => least(wager, level)));
  return levels.map((level, place) => ({
    amount: upTo(level) - upTo(levels[place - 1]),
    players: stillIn.filter(({ wager }) => wager >= level).map(({ index }) => index),
  }));
}

function rising(amounts: bigint[]): bigint[] {
  return [...amounts].sort((first, second) => Number(first - second));
}
