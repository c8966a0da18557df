import { NothingToDo } from "../dice.ts";
import type { Model } from "../model/model.ts";
import { atRate, pesos, show, sum } from "../model/money.ts";
import { countRake } from "../model/play.ts";
import { CARD_GAMES, type Seat, seatOf, seatsAt, standUp, TABLE } from "../model/poker.ts";
import { uplinesOf } from "../model/teams.ts";
import { waitForPoker } from "../pass-time.ts";
import { needed, stepKind } from "../step.ts";
import { expectSame, type World } from "../world.ts";
import { bringChips, canBuyIn, dealTo, setSeat } from "./card-seats.ts";

interface Table {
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

export const buyIn = stepKind({
  weight: 7,
  choose: (dice, model) => ({
    member: dice.member((one) => canBuyIn(model, one)).name,
    gameId: dice.pick(CARD_GAMES),
    amount: dice.pick(["50", "100", "100", "150", "300"]),
  }),
  take: (world, { member, gameId, amount }) =>
    bringChips(world, world.member(member), gameId, amount),
});

function readySeats(model: Model): Seat[] {
  return seatsAt(model, "holdem").filter(({ chips }) => chips > LARGEST_BET);
}

/** Everyone calls the first raise and checks to the end, or folds where the plan says so. */
function moveOf(plan: string, { hand, choices }: Table): object {
  const isFacingBet = pesos(needed(choices ?? undefined).toCall) > 0n;
  if (plan === "fold" && isFacingBet) return { kind: "fold" };
  if (plan !== "call" && hand.step === 0) return { kind: "raise", to: show(LARGEST_BET) };
  return { kind: isFacingBet ? "call" : "check" };
}

async function playOut(world: World, plan: string, players: Map<number, Seat>): Promise<Table> {
  const tableId = world.site.cardTableIds.holdem;
  let table = (await world.site.lookAtCardTable("holdem")).value as Table;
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
    const guests = model.members.filter(
      (one) => canBuyIn(model, one) && !seatOf(model, one, "holdem"),
    );
    return {
      guests: Array.from({ length: missing }, () => dice.pick(guests).name),
      plan: dice.pick(["call", "raise", "raise", "fold"]),
    };
  },
  async take(world, { guests, plan }) {
    const { model } = world;
    for (const name of guests) await bringChips(world, world.member(name), "holdem", "150");
    await waitForPoker(world);
    if (readySeats(model).length < 2) throw new NothingToDo();
    const players = await dealTo(world, readySeats(model));
    const { hand } = await playOut(world, plan, players);
    for (const seat of players.values()) await setSeat(world, seat, "sittingOut");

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
  choose(dice, { seats }) {
    const { member, gameId } = dice.pick(seats);
    return { member: member.name, gameId };
  },
  async take(world, choices) {
    await waitForPoker(world);
    const seat = needed(seatOf(world.model, world.member(choices.member), choices.gameId));
    await setSeat(world, seat, "leaving");
    standUp(world.model, seat);
  },
});
