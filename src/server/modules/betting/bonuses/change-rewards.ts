import { type Books, memberCaller, openBooks, saveAndAnnounce } from "#modules/base/ledger";
import type { Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { closeReward } from "./move-reward.ts";
import { isRunning, lockCurrentRewards } from "./store.ts";

/** Handles events that change members' rewards, under their wallet locks. */
export async function changeRewards<Event extends { memberId: string }>(
  platform: Platform,
  tx: Tx,
  events: Event[],
  handle: (books: Books, event: Event) => Promise<void>,
): Promise<void> {
  const memberIds = events.map(({ memberId }) => BigInt(memberId));
  const books = await openBooks(tx, memberIds, platform.clock);
  for (const event of events) await handle(books, event);
  await saveAndAnnounce(platform, books);
  await announce(platform, tx, memberIds.map(memberCaller), "rewards");
}

/** Nothing that would tempt a player back is left waiting. What they have earned stays. */
export function endOffers(
  ending: "on_break" | "paused",
): (books: Books, event: { memberId: string }) => Promise<void> {
  return async (books, { memberId }) => {
    for (const reward of await lockCurrentRewards(books.tx, BigInt(memberId))) {
      if (reward.status !== "issued" && !isRunning(reward))
        await closeReward(books, reward, ending);
    }
  };
}
