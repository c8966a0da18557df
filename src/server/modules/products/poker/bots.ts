import { type AtTable, issueChips, withSeatPools } from "./chips.ts";
import { freeChipsOf } from "./store.ts";

const NAMES = ["Maya", "Tonyo", "Luz", "Dado", "Nena"];

/** Seats a bot in every seat but the first, and gives each one that is short a full stack. */
export async function refillBots(at: AtTable): Promise<void> {
  const { seats, minBuyIn, maxBuyIn, ownerId } = at.table;
  if (ownerId === null) throw new Error("No bot may sit at a cash table");
  const short = seats.filter((seat) => seat.position > 0 && freeChipsOf(seat) < minBuyIn);
  if (short.length === 0) return;
  await withSeatPools(at, (books) => {
    for (const seat of short) {
      seat.status = "playing";
      seat.name = NAMES[seat.position - 1] ?? "";
      issueChips(books, seat, maxBuyIn - freeChipsOf(seat));
    }
  });
}
