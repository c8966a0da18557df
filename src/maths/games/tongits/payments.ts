import { apportion, sumOf } from "../../money.ts";
import { type Division, type RakeRule, rakeOf } from "../../poker/pots.ts";
import { countFoursOfAKind, rankOf } from "./melds.ts";
import { type Ending, hasMeld, playerAt, type Tongits } from "./play.ts";

/** What a loser pays the winner, in stakes. */
export const PAYS = { loss: 1, heavyLoss: 3, ace: 1, fourOfAKind: 3, burned: 1 };

/** Thirteen cards hold at most four aces and three fours of a kind. */
export const MOST_STAKES = PAYS.heavyLoss + 4 * PAYS.ace + 3 * PAYS.fourOfAKind + PAYS.burned;

/** In stakes. The winner's is all zeros. */
export interface Bill {
  loss: number;
  aces: number;
  foursOfAKind: number;
  burned: number;
}

export function totalOf({ loss, aces, foursOfAKind, burned }: Bill): number {
  return loss + aces + foursOfAKind + burned;
}

export function billsOf(game: Tongits, { how, winner }: Ending): Bill[] {
  const { cards, laid } = playerAt(game, winner);
  const aces = [...cards, ...laid].filter((card) => rankOf(card) === 1).length;
  const secrets = game.melds.filter(({ owner, isSecret }) => owner === winner && isSecret).length;
  return game.players.map(({ answer }, place) => {
    if (place === winner) return { loss: 0, aces: 0, foursOfAKind: 0, burned: 0 };
    const hasFought = how === "challenge" && (answer === "challenge" || place === game.caller);
    return {
      loss: how === "tongits" || hasFought ? PAYS.heavyLoss : PAYS.loss,
      aces: aces * PAYS.ace,
      foursOfAKind: (secrets + countFoursOfAKind(cards)) * PAYS.fourOfAKind,
      burned: hasMeld(game, place) ? 0 : PAYS.burned,
    };
  });
}

interface Stakes extends RakeRule {
  stake: bigint;
  /** What each player has in the pot, if this hand takes it, and otherwise zero. */
  antesTaken: bigint;
}

/** The rake comes out of the losers' payments. The pot of antes bears none. */
export function dividePayments(bills: Bill[], winner: number, stakes: Stakes): Division {
  const payments = bills.map((bill) => BigInt(totalOf(bill)) * stakes.stake);
  const rake = rakeOf(sumOf(payments), stakes);
  const rakes = apportion(rake, payments);
  const amounts = [sumOf(payments) - rake, stakes.antesTaken * BigInt(bills.length)];
  return {
    pots: amounts.filter((amount) => amount > 0n).map((amount) => ({ amount, players: [winner] })),
    rake,
    shares: payments.map((payment, place) => ({
      wagered: payment + stakes.antesTaken,
      won: place === winner ? sumOf(amounts) : 0n,
      rake: rakes[place] ?? 0n,
    })),
  };
}

/**
 * Divides a pot that will not be played for. Between equal players the last winner would take it
 * half the time, and each of the others a quarter, so nobody gains or loses by a departure.
 */
export function dividePot(pot: bigint, wasLastWinner: boolean[]): bigint[] {
  const chances = wasLastWinner.map((hasWon) => (hasWon ? 2n : 1n));
  return apportion(pot, chances);
}
