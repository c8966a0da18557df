import type { Platform } from "#platform/platform";
import { commitToNewDeck } from "./deal-hand.ts";
import { voidHand } from "./end-hand.ts";
import { changeTable } from "./run-table.ts";
import { runningHand } from "./store.ts";

/** For when the cards may be known: a hand in play is void, and the next deck is shuffled anew. */
export async function renewDecks(platform: Platform): Promise<void> {
  for (const { id } of await platform.db.selectFrom("pokerTables").select("id").execute()) {
    await changeTable(platform, id, async (at) => {
      commitToNewDeck(at);
      const hand = runningHand(at.table);
      if (hand) await voidHand(at, hand);
      return undefined;
    });
  }
}
