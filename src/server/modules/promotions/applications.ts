import { sql } from "kysely";
import type { z } from "zod";
import type * as contract from "#contract/admin/promotions";
import { foldUsername } from "#maths/account-rules";
import { type Author, recordChange } from "#modules/audit";
import { sendInboxMessage } from "#modules/inbox";
import { type Books, openBooks, saveAndAnnounce } from "#modules/ledger";
import { readMember, tellMember } from "#modules/members";
import { newestFirst, toPage } from "#platform/database/pages";
import { inTransaction } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { grantReward, moveReward, updateRewards } from "./move-reward.ts";
import { refuse } from "./refusals.ts";
import { lockCurrentRewards, presentReward, type StoredReward } from "./store.ts";

export async function listRewardRows(
  { db }: Platform,
  { status, promotionId, username, cursor, limit }: z.output<typeof contract.listRewardRows.query>,
): Promise<{ list: contract.RewardRow[]; nextCursor: string | null }> {
  let query = db
    .selectFrom("rewards")
    .innerJoin("members", "members.id", "rewards.memberId")
    .innerJoin("wallets", "wallets.memberId", "rewards.memberId")
    .selectAll("rewards")
    .select(["publicId", "username", "bonus"])
    .select(
      sql<string[]>`array(select id::text from reward_pictures where reward_id = rewards.id)`.as(
        "pictureIds",
      ),
    );
  if (status) query = query.where("rewards.status", "=", status);
  if (promotionId) query = query.where("promotionId", "=", BigInt(promotionId));
  if (username) query = query.where("username", "=", foldUsername(username));
  const rows = await query.$call(newestFirst({ cursor, limit }, "rewards.id")).execute();
  return toPage(rows, limit, (row) => ({
    ...presentReward(row, row.bonus),
    player: { id: row.publicId, username: row.username },
    comment: row.comment,
    pictureIds: row.pictureIds,
    decidedBy: row.decidedBy,
    updatedAt: row.updatedAt.toISOString(),
  }));
}

export async function readApplicationPicture(
  { db }: Platform,
  id: bigint,
): Promise<RawReply | Refusal> {
  const picture = await db
    .selectFrom("rewardPictures")
    .select("content")
    .where("id", "=", id)
    .executeTakeFirst();
  return picture ? { body: Buffer.from(picture.content) } : refuse("reward_not_found");
}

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
