import { money } from "#maths/money";
import { valueOfReward } from "#maths/offers/rewards";
import { phrase } from "#maths/phrases";
import { type Approval, approve, givingOrTaking, lapse } from "#modules/base/approvals";
import { type Author, recordChange } from "#modules/base/audit";
import { type Books, openBooks, saveAndAnnounce } from "#modules/base/ledger";
import { sendInboxMessage } from "#modules/people/inbox";
import { readMember, tellMember } from "#modules/people/members";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { giveReward, moveReward, updateRewards } from "./move-reward.ts";
import { refuse } from "./refusals.ts";
import { lockCurrentRewards, type StoredReward } from "./store.ts";

const APPROVED = phrase("Your reward was approved");
const NOT_APPROVED = phrase("Your reward was not approved");
const WHERE_TO_LOOK = phrase("See it in the [reward centre](/m/rewardCenter).");

export const approvingReward: Approval<Record<never, never>> = {
  kind: "reward",
  threshold: givingOrTaking,
};

interface Decision {
  isApproved: boolean;
  reason: string;
}

/** A large reward stays as it is after the first approval, until a second person gives theirs. */
export function decideApplication(
  platform: Platform,
  author: Author,
  id: bigint,
  decision: Decision,
): Promise<Refusal | { status: "made" | "waiting" }> {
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

    const decided = decision.isApproved
      ? await approveReward(platform, books, author, reward, decision)
      : await moveReward(books, reward, "reject", { note: decision.reason });
    if (isRefusal(decided)) return decided;
    await recordChange(tx, author, {
      action: decision.isApproved ? "reward.approve" : "reward.reject",
      subject: `player:${(await readMember(tx, memberId)).username}`,
      after: { reward: id, title: reward.title, status: decided.status },
      reason: decision.reason,
    });
    if (decided.status === "applying") return { status: "waiting" as const };
    await conclude(platform, books, author, decided);
    return { status: "made" as const };
  });
}

async function approveReward(
  platform: Platform,
  books: Books,
  author: Author,
  reward: StoredReward,
  { reason }: Decision,
): Promise<StoredReward | Refusal> {
  const { id: subjectId, memberId, terms } = reward;
  const amount = money(reward.amount === 0n && terms ? valueOfReward(terms, 0n) : reward.amount);
  const act = { subjectId, memberId, amount, reason, details: {} };
  const verdict = await approve(platform, books.tx, author, approvingReward, act);
  if (isRefusal(verdict)) return verdict;
  if (verdict === "waiting") return reward;
  return terms ? giveReward(books, reward, terms, amount) : moveReward(books, reward, "issue");
}

async function conclude(
  platform: Platform,
  books: Books,
  author: Author,
  { id, memberId, status }: StoredReward,
): Promise<void> {
  const { tx } = books;
  await lapse(tx, approvingReward, id);
  await tx
    .updateTable("rewards")
    .set({ decidedBy: author.username })
    .where("id", "=", id)
    .execute();
  await updateRewards(books, memberId);
  await saveAndAnnounce(platform, books);
  await tellMember(platform, tx, memberId, "rewards");
  await sendInboxMessage(platform, tx, memberId, {
    title: status === "rejected" ? NOT_APPROVED : APPROVED,
    body: WHERE_TO_LOOK,
  });
}
