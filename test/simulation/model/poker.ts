import { type Bet, type Ending, endBets } from "./bets.ts";
import { MINUTE } from "./calendar.ts";
import type { Member } from "./member.ts";
import type { Model } from "./model.ts";
import { divideByStake, pesos, sum } from "./money.ts";
import { mayPlay } from "./protection.ts";

export const CARD_GAMES = ["holdem", "tongits"] as const;
export type CardGame = (typeof CARD_GAMES)[number];

/** In Tongits the big blind is the stake, and the small one the ante. */
export const TABLES = {
  holdem: { seatCount: 6, smallBlind: pesos(5), bigBlind: pesos(10) },
  tongits: { seatCount: 3, smallBlind: pesos(1), bigBlind: pesos(2) },
};

export const TABLE = { minBuyIn: pesos(100), maxBuyIn: pesos(1_000), rakeRate: 500 };

export interface Seat {
  gameId: CardGame;
  member: Member;
  buyIns: Bet[];
  chips: bigint;
  /** The part of the chips that is in the pot of antes. */
  antes: bigint;
  hasWonLast: boolean;
  hands: number;
  putInPots: bigint;
  idleSince: number;
}

export function seatsAt({ seats }: Model, gameId: CardGame): Seat[] {
  return seats.filter((seat) => seat.gameId === gameId);
}

export function seatOf(model: Model, member: Member, gameId: CardGame): Seat | undefined {
  return seatsAt(model, gameId).find((seat) => seat.member === member);
}

/** The winner takes it whole. When someone leaves, the last winner gets half and the others a quarter. */
export function payOutAntes(seats: Seat[], winner?: Seat): void {
  const pot = sum(seats, ({ antes }) => antes);
  for (const seat of seats) {
    const quarters = winner ? 4 * Number(seat === winner) : 1 + Number(seat.hasWonLast);
    seat.chips += (pot * BigInt(quarters)) / 4n - seat.antes;
    seat.putInPots += seat.antes;
    seat.antes = 0n;
  }
}

export function mustStandUp(model: Model, { member, idleSince }: Seat): boolean {
  return !mayPlay(model, member) || model.now - idleSince >= 10 * MINUTE;
}

/** A buy-in and its top-ups share the stay by their size. With no hand played, they are refunded. */
export function standUp(model: Model, seat: Seat): void {
  payOutAntes(seatsAt(model, seat.gameId));
  const payouts = divideByStake(seat.chips, seat.buyIns);
  const inPots = divideByStake(seat.putInPots, seat.buyIns);
  const endings = seat.buyIns.map((bet, place): [Bet, Ending] => {
    bet.putInPots = inPots[place];
    return [bet, seat.hands === 0 ? "refund" : payouts[place]];
  });
  model.seats = model.seats.filter((other) => other !== seat);
  endBets(model, endings);
}
