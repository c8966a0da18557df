import { toDecimal } from "#maths/money";
import { column } from "#platform/database/sql";
import { refillBots } from "./bots.ts";
import type { AtTable } from "./chips.ts";
import { bettorsIn, guardOf } from "./review-seats.ts";
import { sealNewDeck } from "./sealed-deck.ts";
import { bookOf, type Seat, type StoredSetup, type Table } from "./store.ts";

function readySeats({ seats }: Table): Seat[] {
  return seats.filter((seat) => seat.status === "playing" && seat.chips > 0n);
}

/** Deals the deck that the table has committed to, if two can play and not only bots. */
export async function dealHand(at: AtTable): Promise<void> {
  const { platform, tx, table, now } = at;
  if (bettorsIn(readySeats(table)).length === 0) return;
  if (table.ownerId !== null) await refillBots(at);
  const ready = readySeats(table);
  if (ready.length < 2) return;

  const setup = setupOf(table, ready);
  table.bigBlindPosition = nextBigBlind(table, ready).position;
  table.hand = await tx
    .insertInto("pokerHands")
    .values({
      tableId: table.id,
      book: bookOf(table),
      sealedDeck: table.sealedNextDeck,
      setup: JSON.stringify(setup),
      moves: "[]",
      startedAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  table.sealedNextDeck = sealNewDeck(platform.keyring);
  for (const seat of table.seats) {
    seat.owesBlind = seat.memberId !== null && !ready.includes(seat);
  }
  await countAsPlay(at, ready);
}

/** The big blind moves on one player, so nobody skips it. */
function nextBigBlind({ bigBlindPosition }: Table, ready: Seat[]): Seat {
  const seat = ready.find(({ position }) => position > bigBlindPosition) ?? ready[0];
  if (!seat) throw new Error("A hand needs players");
  return seat;
}

function setupOf(table: Table, ready: Seat[]): StoredSetup {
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
  return {
    smallBlind: toDecimal(smallBlind),
    bigBlind: toDecimal(bigBlind),
    isSmallBlindDead,
    players: seats.map(({ position, memberId, name, chips, owesBlind }) => ({
      position,
      memberId: memberId === null ? null : String(memberId),
      name,
      stack: toDecimal(chips),
      owesBlind: isRunning && owesBlind,
    })),
  };
}

/** The buy-in was the stake. Each hand only keeps the sitting going, for the reality check. */
async function countAsPlay(at: AtTable, seats: Seat[]): Promise<void> {
  const bettors = bettorsIn(seats);
  const guard = await guardOf(at, column(bettors, "memberId"));
  for (const bettor of bettors) {
    guard.count(bettor, {
      stake: 0n,
      isFree: false,
      payout: 0n,
      status: "settled",
      placedAt: at.now,
    });
  }
  await guard.save();
}
