import { takeTurns } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { Books } from "./books.ts";
import { loadRetryKeys, memberCaller, type Retry } from "./retry-keys.ts";
import { underWalletLock } from "./under-wallet-lock.ts";

/**
 * Runs one operation on members' money: in one transaction, under their wallet locks, and once
 * for its retry key. A refusal rolls everything back and leaves the key unused.
 * The answer is stored for retries, so it must be plain JSON.
 */
export function moveMoney<Answer extends object>(
  platform: Platform,
  { memberIds, retry }: { memberIds: bigint[]; retry: Retry },
  operate: (books: Books) => Promise<Answer | Refusal>,
): Promise<Answer | Refusal> {
  return underWalletLock(platform, memberIds, async (books) => {
    const { tx } = books;
    // With no wallet to lock, nothing else would make a second tap wait for the first.
    if (memberIds.length === 0) await takeTurns(tx, `retry ${retry.caller} ${retry.key}`);

    const retryKeys = await loadRetryKeys(tx, [retry]);
    const earlier = retryKeys.earlierAnswer<Answer>(retry);
    if (earlier) return earlier;

    const answer = await operate(books);
    if (isRefusal(answer)) return answer;
    retryKeys.record(retry, answer);
    await retryKeys.save(books.now);
    await saveAndAnnounce(platform, books);
    return answer;
  });
}

/** Saves the books, and tells the members' open pages that their balance has changed. */
export async function saveAndAnnounce(platform: Platform, books: Books): Promise<void> {
  const memberIds = await books.save();
  await announce(platform, books.tx, memberIds.map(memberCaller), "wallet");
}
