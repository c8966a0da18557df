import { NothingToDo } from "../dice.ts";
import type { Model } from "../model/model.ts";
import { atRate, show, sum } from "../model/money.ts";
import { countRake } from "../model/play.ts";
import { payOutAntes, type Seat, seatOf, seatsAt, TABLE, TABLES } from "../model/poker.ts";
import { uplinesOf } from "../model/teams.ts";
import { waitForPoker } from "../pass-time.ts";
import { needed, stepKind } from "../step.ts";
import { expectSame, type World } from "../world.ts";
import { bringChips, canBuyIn, dealTo, setSeat } from "./card-seats.ts";

interface Hand {
  id: string;
  step: number;
  turn: number | null;
  phase: string;
  mayCall: boolean;
  caller: number | null;
  players: { position: number; cards: string[] | null; answer: string | null }[];
  melds: { owner: number; cards: string[] }[];
  ending: { winner: number } | null;
  result: { rake: string } | null;
}

const { seatCount, bigBlind: STAKE, smallBlind: ANTE } = TABLES.tongits;

function canPlay(model: Model): boolean {
  const seats = seatsAt(model, "tongits");
  return (
    seats.filter(({ chips, antes }) => chips - antes >= 17n * STAKE + ANTE).length === seatCount
  );
}

function setsIn(cards: string[]): string[][] {
  const ranks = [...new Set(cards.map(([rank]) => rank))];
  const groups = ranks.map((rank) => cards.filter(([other]) => other === rank));
  return groups.filter((group) => group.length >= 3);
}

/** Everyone exposes one set if they can, and then calls a draw. So nobody goes out or lays off. */
function moveOf({ phase, mayCall, players, melds, turn }: Hand, answer: string): object {
  if (phase === "answer") return { kind: answer };
  if (phase === "draw") return { kind: mayCall ? "callDraw" : "draw" };
  const held = players[turn ?? -1]?.cards ?? [];
  const [cards] = melds.some(({ owner }) => owner === turn) ? [] : setsIn(held);
  return cards ? { kind: "meld", cards } : { kind: "discard", card: held[0] };
}

async function playOut(world: World, answer: string, players: Map<number, Seat>): Promise<Hand> {
  type View = { tongits: Hand };
  const tableId = world.site.cardTableIds.tongits;
  let { tongits: hand } = (await world.site.lookAtCardTable("tongits")).value as View;
  while (hand.turn !== null) {
    const { position, cards } = needed(hand.players[hand.turn]);
    const { member } = needed(players.get(position));
    if (!cards)
      hand = (await world.read<View>(member, `GET /wps/poker/view?tableId=${tableId}`)).tongits;
    const order = { tableId, handId: hand.id, step: hand.step, move: moveOf(hand, answer) };
    hand = (await world.ask<View>(member, "POST /wps/poker/tongitsMove", order)).tongits;
  }
  return hand;
}

/** What each player owes the winner. */
function paymentsOf({ players, melds, caller }: Hand, winner: number): bigint[] {
  const meldsOf = (place: number) => melds.filter(({ owner }) => owner === place);
  const parts = [needed(players[winner]).cards ?? [], ...meldsOf(winner).map(({ cards }) => cards)];
  const aces = parts.flat().filter(([rank]) => rank === "A").length;
  const fours = parts.flatMap(setsIn).filter((set) => set.length === 4).length;
  const wasChallenged = players.some(({ answer }) => answer === "challenge");
  return players.map(({ answer }, place) => {
    const hasFought = wasChallenged && (place === caller || answer === "challenge");
    const stakes = (hasFought ? 3 : 1) + aces + 3 * fours + Number(meldsOf(place).length === 0);
    return place === winner ? 0n : BigInt(stakes) * STAKE;
  });
}

function settle(model: Model, hand: Hand, seats: Seat[]): void {
  const winnersPlace = needed(hand.ending ?? undefined).winner;
  const winner = needed(seats[winnersPlace]);
  const takesPot = winner.hasWonLast && winner.antes > 0n;
  const payments = paymentsOf(hand, winnersPlace);
  const rakes = payments.map((payment) => atRate(payment, TABLE.rakeRate));
  expectSame("A hand's rake", show(sum(rakes, (rake) => rake)), hand.result?.rake);
  for (const [place, seat] of seats.entries()) {
    const [payment = 0n, rake = 0n] = [payments[place], rakes[place]];
    seat.chips -= payment;
    winner.chips += payment - rake;
    seat.putInPots += payment;
    seat.antes += ANTE;
    seat.hasWonLast = seat === winner;
    seat.hands += 1;
    seat.idleSince = model.now;
    countRake(model, seat.member, uplinesOf(seat.member), rake);
  }
  if (takesPot) payOutAntes(seats, winner);
}

export const playTongits = stepKind({
  weight: 12,
  choose(dice, model) {
    const missing = seatCount - seatsAt(model, "tongits").length;
    if (missing > 0 && dice.chance(70)) throw new NothingToDo();
    const guests = model.members.filter(
      (one) => canBuyIn(model, one) && !seatOf(model, one, "tongits"),
    );
    if (guests.length < missing) throw new NothingToDo();
    const drawGuest = () => needed(guests.splice(dice.below(guests.length), 1)[0]).name;
    return {
      guests: Array.from({ length: missing }, drawGuest),
      answers: Array.from({ length: 1 + dice.below(3) }, () => dice.pick(["fold", "challenge"])),
    };
  },
  async take(world, { guests, answers }) {
    const { model } = world;
    for (const name of guests) await bringChips(world, world.member(name), "tongits", "100");
    for (const [index, answer] of answers.entries()) {
      await waitForPoker(world);
      if (!canPlay(model) && index > 0) return;
      if (!canPlay(model)) throw new NothingToDo();
      const players = await dealTo(world, seatsAt(model, "tongits"));
      const hand = await playOut(world, answer, players);
      const seats = hand.players.map(({ position }) => needed(players.get(position)));
      for (const seat of seats) await setSeat(world, seat, "sittingOut");
      settle(model, hand, seats);
      await world.site.rest();
    }
  },
});
