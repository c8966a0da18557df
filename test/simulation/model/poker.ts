import { type Bet, type Ending, endBets } from "./bets.ts";
import { MINUTE } from "./calendar.ts";
import type { Member } from "./member.ts";
import type { Model } from "./model.ts";
import { divideByStake, pesos } from "./money.ts";
import { mayPlay } from "./protection.ts";

export const TABLE = {
  bigBlind: pesos(10),
  minBuyIn: pesos(100),
  maxBuyIn: pesos(1_000),
  rakeRate: 500,
};

export interface Seat {
  member: Member;
  buyIns: Bet[];
  chips: bigint;
  hands: number;
  putInPots: bigint;
  idleSince: number;
}

export function seatOf({ seats }: Model, member: Member): Seat | undefined {
  return seats.find((seat) => seat.member === member);
}

export function mustStandUp(model: Model, { member, idleSince }: Seat): boolean {
  return !mayPlay(model, member) || model.now - idleSince >= 10 * MINUTE;
}

/** A buy-in and its top-ups share the stay by their size. With no hand played, they are refunded. */
export function standUp(model: Model, seat: Seat): void {
  const payouts = divideByStake(seat.chips, seat.buyIns);
  const inPots = divideByStake(seat.putInPots, seat.buyIns);
  const endings = seat.buyIns.map((bet, place): [Bet, Ending] => {
    bet.putInPots = inPots[place];
    return [bet, seat.hands === 0 ? "refund" : payouts[place]];
  });
  model.seats = model.seats.filter((other) => other !== seat);
  endBets(model, endings);
}
