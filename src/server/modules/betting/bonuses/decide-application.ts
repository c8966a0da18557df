import { type Author, recordChange } from "#modules/base/audit";
import { type Books, openBooks, saveAndAnnounce } from "#modules/base/ledger";
import { sendInboxMessage } from "#modules/people/inbox";
import { readMember, tellMember } from "#modules/people/members";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { grantReward, moveReward, updateRewards } from "./move-reward.ts";
import { refuse } from "./refusals.ts";
import { lockCurrentRewards, type StoredReward } from "./store.ts";

export function decideApplication(
  platform: Platform,
  author: Author,
  id: bigint,
  { isApproved, reason }: { isApproved: boolean; reason: string },
): Promise<Refusal | null> {
  return inTransaction(platform.db, async (tx) => {
    const found = await tx
      .selectFrom("rewards")
      .select("memberId")
      .where("id", "=", id)
      .executeTakeFirst();
    if (!found) return refuse("reward_not_found");
    const { memberId } = found;
    const books = await openBooks(tx, [memberId], platform.clock);
    const reward = (await lockCurrentRewards(tx, memberId)).find((current) => current.id === id);
    if (reward?.status !== "applying") return refuse("reward_decided");

    const decided = isApproved
      ? await approve(books, reward)
      : await moveReward(books, reward, "reject", { note: reason });
    await tx
      .updateTable("rewards")
      .set({ decidedBy: author.username })
      .where("id", "=", id)
      .execute();
    await updateRewards(books, memberId);
    await saveAndAnnounce(platform, books);
    await tellMember(platform, tx, memberId, "rewards");
    await sendInboxMessage(platform, tx, memberId, {
      title: isApproved ? "Your reward was approved" : "Your reward was not approved",
      body: "See it in the [reward centre](/m/rewardCenter).",
    });
    await recordChange(tx, author, {
      action: isApproved ? "reward.approve" : "reward.reject",
      subject: `player:${(await readMember(tx, memberId)).username}`,
      after: { reward: id, title: reward.title, status: decided.status },
      reason,
    });
    return null;
  });
}

function approve(books: Books, reward: StoredReward): Promise<StoredReward> {
  return reward.terms
    ? grantReward(books, reward, reward.terms)
    : moveReward(books, reward, "issue");
}
