import { openBet, refusalsOfBet } from "../model/bets.ts";
import { cashOf, type Member } from "../model/member.ts";
import type { Model } from "../model/model.ts";
import { pesos } from "../model/money.ts";
import { type CardGame, type Seat, seatOf, seatsAt, TABLE, TABLES } from "../model/poker.ts";
import { mayPlay } from "../model/protection.ts";
import { passTime, waitForPoker } from "../pass-time.ts";
import type { World } from "../world.ts";
import { afterRealityCheck, answerRealityCheck } from "./place-bet.ts";

// Players sit out between steps, so that a hand is dealt only when a step plays it to its end.

export function setSeat(
  world: World,
  { member, gameId }: Pick<Seat, "member" | "gameId">,
  status: string,
): Promise<{ myPosition: number }> {
  const tableId = world.site.cardTableIds[gameId];
  return world.ask(member, "PUT /wps/poker/seat", { tableId, status });
}

export function canBuyIn(model: Model, member: Member): boolean {
  return mayPlay(model, member) && cashOf(member) >= pesos(150);
}

export async function bringChips(world: World, member: Member, gameId: CardGame, amount: string) {
  await waitForPoker(world);
  const { model, site, step } = world;
  const { seatCount, bigBlind } = TABLES[gameId];
  const stake = pesos(amount);
  const order = { member, stake, gameId };
  const [seated, others] = [seatOf(model, member, gameId), seatsAt(model, gameId)];
  const chips = seated ? seated.chips - seated.antes : 0n;
  await afterRealityCheck(world, member, () =>
    world.askOnce(
      member,
      "POST /wps/poker/buyIn",
      { tableId: site.cardTableIds[gameId], amount },
      {
        ...refusalsOfBet(model, order),
        poker_linked_account:
          !seated && others.some((seat) => seat.member.person === member.person),
        poker_table_full: !seated && others.length === seatCount,
        poker_buy_in_too_large: chips + stake > TABLE.maxBuyIn,
        poker_buy_in_too_small: stake < (chips === 0n ? TABLE.minBuyIn : bigBlind),
      },
    ),
  );
  await setSeat(world, order, "sittingOut");

  const stay = { buyIns: [], chips, antes: 0n, hasWonLast: false, hands: 0, putInPots: 0n };
  const seat: Seat = seated ?? { gameId, member, ...stay, idleSince: model.now };
  if (!seated) model.seats.push(seat);
  if (seat.chips === 0n) seat.idleSince = model.now;
  seat.buyIns.push(openBet(model, { ...order, step }, ""));
  seat.chips += stake;
}

/** Has a hand dealt to these seats, and gives them by position. */
export async function dealTo(world: World, seats: Seat[]): Promise<Map<number, Seat>> {
  const players = new Map<number, Seat>();
  for (const seat of seats) {
    await answerRealityCheck(world, seat.member);
    players.set((await setSeat(world, seat, "playing")).myPosition, seat);
  }
  await world.site.luck.ofNextHand(world.step);
  await passTime(world, 1_500);
  return players;
}
