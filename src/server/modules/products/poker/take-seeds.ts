import type { z } from "zod";
import type * as contract from "#contract/poker";
import { pledgeOf } from "#maths/poker/seeds";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { changeTable, turnCardsUp } from "./run-table.ts";
import { openDeck } from "./sealed-deck.ts";
import { findTableRow, lockTables, placeIn } from "./store.ts";

/** Nobody else is told, since nothing that they see has changed. */
export function pledgeSeed(
  { db, keyring }: Platform,
  memberId: bigint,
  { deckHash, pledge, ...order }: z.output<typeof contract.pledgeSeed.body>,
): Promise<Refusal | undefined> {
  const tableId = BigInt(order.tableId);
  return inTransaction(db, async (tx) => {
    await lockTables(tx, [tableId]);
    const table = await findTableRow(tx, tableId);
    const seat = await tx
      .updateTable("pokerSeats")
      .set({ pledge })
      .where((where) => where.and({ tableId, memberId }))
      .returning("position")
      .executeTakeFirst();
    if (!table || !seat) return refuse("poker_not_seated");
    const isNext = openDeck(keyring, table.sealedNextDeck).hash === deckHash;
    return isNext ? undefined : refuse("poker_seed_too_late");
  });
}

/** The last seed to arrive deals the cards. */
export function giveSeed(
  platform: Platform,
  memberId: bigint,
  { tableId, handId, seed }: z.output<typeof contract.giveSeed.body>,
): Promise<Refusal | undefined> {
  return changeTable(platform, BigInt(tableId), async (at) => {
    const { hand } = at.table;
    if (hand?.id !== BigInt(handId)) return refuse("poker_seed_too_late");
    const own = hand.seeds[placeIn(hand, memberId)];
    const deckHash = openDeck(platform.keyring, hand.sealedDeck).hash;
    if (own?.pledge !== pledgeOf(deckHash, seed)) return refuse("poker_seed_not_pledged");
    if (own.seed === seed) return undefined;
    if (hand.isDealt) return refuse("poker_seed_too_late");

    own.seed = seed;
    const seeds = JSON.stringify(hand.seeds);
    await at.tx.updateTable("pokerHands").set({ seeds }).where("id", "=", hand.id).execute();
    if (hand.seeds.every((one) => one?.seed !== null)) await turnCardsUp(at, hand);
    return undefined;
  });
}
