import { toDecimal } from "#maths/money";
import { playerOf, type Seat, type StoredSetup, type Table } from "../store.ts";

/** The big blind moves on one player, so nobody skips it. */
function nextBigBlind({ bigBlindPosition }: Table, ready: Seat[]): Seat {
  const seat = ready.find(({ position }) => position > bigBlindPosition) ?? ready[0];
  if (!seat) throw new Error("A hand needs players");
  return seat;
}

export function setUp(table: Table, ready: Seat[]): StoredSetup {
  const { smallBlind, bigBlind, ownerId, bigBlindPosition: lastBigBlind } = table;
  // Whoever joins a running game posts a big blind, or leaving before it would be free play.
  const isRunning = ownerId === null && ready.filter((seat) => !seat.owesBlind).length >= 2;
  const isHeadsUp = ready.length === 2;
  // The dead-button rule: the small blind is the last big blind's seat, even when that is empty.
  const isSmallBlindDead =
    isRunning && !isHeadsUp && !ready.some(({ position }) => position === lastBigBlind);
  const big = ready.indexOf(nextBigBlind(table, ready));
  const leftOfButton = isHeadsUp || isSmallBlindDead ? big : big - 1;
  const seats = [...ready.slice(leftOfButton), ...ready.slice(0, leftOfButton)];
  table.bigBlindPosition = nextBigBlind(table, ready).position;
  return {
    smallBlind: toDecimal(smallBlind),
    bigBlind: toDecimal(bigBlind),
    isSmallBlindDead,
    players: seats.map((seat) => ({ ...playerOf(seat), owesBlind: isRunning && seat.owesBlind })),
  };
}
