import { NothingToDo } from "../dice.ts";
import { openBet, refusalsOfBet } from "../model/bets.ts";
import { cashOf, type Member } from "../model/member.ts";
import type { Model } from "../model/model.ts";
import { atRate, pesos, show, sum } from "../model/money.ts";
import { countRake } from "../model/play.ts";
import { type Seat, seatOf, standUp, TABLE } from "../model/poker.ts";
import { mayPlay } from "../model/protection.ts";
import { uplinesOf } from "../model/teams.ts";
import { passTime, waitForPoker } from "../pass-time.ts";
import { needed, stepKind } from "../step.ts";
import { expectSame, type World } from "../world.ts";
import { afterRealityCheck, answerRealityCheck } from "./place-bet.ts";

// Players sit out between steps, so that a hand is dealt only when a step plays it to its end.

interface Table {
  myPosition: number;
  choices: { toCall: string } | null;
  hand: {
    id: string;
    step: number;
    turn: number | null;
    street: string;
    players: { position: number }[];
    result: { rake: string; shares: { won: string; net: string }[] } | null;
  };
}

const LARGEST_BET = pesos(40);

function setSeat(world: World, member: Member, status: string): Promise<Table> {
  return world.ask(member, "PUT /wps/poker/seat", { tableId: world.site.pokerTableId, status });
}

function canBuyIn(model: Model, member: Member): boolean {
  return mayPlay(model, member) && cashOf(member) >= pesos(150);
}

export const buyIn = stepKind({
  weight: 7,
  choose: (dice, model) => ({
    member: dice.member((one) => canBuyIn(model, one)).name,
    amount: dice.pick(["50", "100", "100", "150", "300"]),
  }),
  async take(world, choices) {
    await waitForPoker(world);
    const { model, site, step } = world;
    const member = world.member(choices.member);
    const stake = pesos(choices.amount);
    const order = { member, stake, gameId: "holdem" as const };
    const seated = seatOf(model, member);
    const chips = seated?.chips ?? 0n;
    await afterRealityCheck(world, member, () =>
      world.askOnce(
        member,
        "POST /wps/poker/buyIn",
        { tableId: site.pokerTableId, amount: choices.amount },
        {
          ...refusalsOfBet(model, order),
          poker_linked_account:
            !seated && model.seats.some((seat) => seat.member.person === member.person),
          poker_buy_in_too_large: chips + stake > TABLE.maxBuyIn,
          poker_buy_in_too_small: stake < (chips === 0n ? TABLE.minBuyIn : TABLE.bigBlind),
        },
      ),
    );
    await setSeat(world, member, "sittingOut");

    const seat = seated ?? {
      member,
      buyIns: [],
      chips,
      hands: 0,
      putInPots: 0n,
      idleSince: model.now,
    };
    if (!seated) model.seats.push(seat);
    if (chips === 0n) seat.idleSince = model.now;
    seat.buyIns.push(openBet(model, { ...order, step }, ""));
    seat.chips += stake;
  },
});

function readySeats(model: Model): Seat[] {
  return model.seats.filter(({ chips }) => chips > LARGEST_BET);
}

/** Everyone calls the first raise and checks to the end, or folds where the plan says so. */
function moveOf(plan: string, { hand, choices }: Table): object {
  const isFacingBet = pesos(needed(choices ?? undefined).toCall) > 0n;
  if (plan === "fold" && isFacingBet) return { kind: "fold" };
  if (plan !== "call" && hand.step === 0) return { kind: "raise", to: show(LARGEST_BET) };
  return { kind: isFacingBet ? "call" : "check" };
}

async function playOut(world: World, plan: string, players: Map<number, Seat>): Promise<Table> {
  const tableId = world.site.pokerTableId;
  let table = (await world.site.lookAtPokerTable()).value as Table;
  while (table.hand.turn !== null) {
    const { member } = needed(players.get(needed(table.hand.players[table.hand.turn]).position));
    table = await world.read<Table>(member, `GET /wps/poker/view?tableId=${tableId}`);
    const { id: handId, step } = table.hand;
    table = await world.ask(member, "POST /wps/poker/move", {
      tableId,
      handId,
      step,
      ...moveOf(plan, table),
    });
  }
  return table;
}

export const playHand = stepKind({
  weight: 25,
  choose(dice, model) {
    // Two seldom sit down by chance within ten minutes, so at times they are brought together.
    const missing = Math.max(0, 2 - readySeats(model).length);
    if (missing > 0 && dice.chance(80)) throw new NothingToDo();
    const guests = model.members.filter((one) => canBuyIn(model, one) && !seatOf(model, one));
    return {
      guests: Array.from({ length: missing }, () => dice.pick(guests).name),
      plan: dice.pick(["call", "raise", "raise", "fold"]),
    };
  },
  async take(world, { guests, plan }) {
    const { model } = world;
    for (const member of guests) await buyIn.take(world, { member, amount: "150" });
    await waitForPoker(world);
    if (readySeats(model).length < 2) throw new NothingToDo();
    const players = new Map<number, Seat>();
    for (const seat of readySeats(model)) {
      await answerRealityCheck(world, seat.member);
      players.set((await setSeat(world, seat.member, "playing")).myPosition, seat);
    }
    await world.site.luck.ofNextHand(world.step);
    await passTime(world, 1_500);
    const { hand } = await playOut(world, plan, players);
    for (const { member } of players.values()) await setSeat(world, member, "sittingOut");

    const { rake, shares } = needed(hand.result ?? undefined);
    const rakeRate = hand.street === "preflop" ? 0 : TABLE.rakeRate;
    const stakes = shares.map(({ won, net }) => pesos(won) - pesos(net));
    expectSame(
      "A hand's rake",
      show(
        atRate(
          sum(stakes, (stake) => stake),
          rakeRate,
        ),
      ),
      rake,
    );
    expectSame("What a hand's players lost", rake, show(-sum(shares, ({ net }) => pesos(net))));
    for (const [place, { position }] of hand.players.entries()) {
      const seat = needed(players.get(position));
      const stake = needed(stakes[place]);
      seat.chips += pesos(needed(shares[place]).net);
      seat.putInPots += stake;
      seat.hands += 1;
      seat.idleSince = model.now;
      countRake(model, seat.member, uplinesOf(seat.member), atRate(stake, rakeRate));
    }
  },
});

export const leaveTable = stepKind({
  weight: 8,
  choose: (dice, { seats }) => ({ member: dice.pick(seats).member.name }),
  async take(world, choices) {
    await waitForPoker(world);
    const seat = needed(seatOf(world.model, world.member(choices.member)));
    await setSeat(world, seat.member, "leaving");
    standUp(world.model, seat);
  },
});
