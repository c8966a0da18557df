import { column } from "#platform/database/sql";
import { refillBots } from "./bots.ts";
import type { AtTable } from "./chips.ts";
import { handKinds } from "./hand.ts";
import { bettorsIn, guardOf } from "./review-seats.ts";
import { sealNewDeck } from "./sealed-deck.ts";
import { bookOf, freeChipsOf, type Seat, type Table } from "./store.ts";

function readySeats(table: Table): Seat[] {
  const needed = handKinds[table.kind].chipsToPlay(table);
  return table.seats.filter((seat) => seat.status === "playing" && freeChipsOf(seat) >= needed);
}

/**
 * Starts a hand on the deck that the table has committed to, if enough can play and not only bots.
 * Its players, their order and their pledges are fixed here, before any seed is known.
 */
export async function dealHand(at: AtTable): Promise<void> {
  const { tx, table, now } = at;
  const kind = handKinds[table.kind];
  if (bettorsIn(readySeats(table)).length === 0) return;
  if (table.ownerId !== null) await refillBots(at);
  const ready = readySeats(table);
  if (ready.length < kind.fewestPlayers) return;

  const setup = kind.setUp(table, ready);
  const pledges = setup.players.map(({ position }) => table.seats[position]?.pledge ?? null);
  table.hand = await tx
    .insertInto("pokerHands")
    .values({
      tableId: table.id,
      kind: table.kind,
      book: bookOf(table),
      sealedDeck: table.sealedNextDeck,
      seeds: JSON.stringify(pledges.map((pledge) => pledge && { pledge, seed: null })),
      isDealt: pledges.every((pledge) => pledge === null),
      setup: JSON.stringify(setup),
      moves: "[]",
      startedAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  commitToNewDeck(at);
  for (const seat of table.seats) {
    seat.owesBlind = seat.memberId !== null && !ready.includes(seat);
  }
  await countAsPlay(at, ready);
}

/** A pledge is for one deck, so no seed is ever used with a deck that was made after it. */
export function commitToNewDeck({ platform, table }: AtTable): void {
  table.sealedNextDeck = sealNewDeck(platform.keyring);
  for (const seat of table.seats) seat.pledge = null;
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
