import { sql } from "kysely";
import type { z } from "zod";
import type * as contract from "#contract/admin/promotions";
import type { Reward } from "#contract/promotions";
import { foldUsername } from "#maths/account-rules";
import { inLanguage } from "#maths/in-language";
import { shownProposal } from "#modules/base/approvals";
import { readWallet } from "#modules/base/ledger";
import { newestFirst, toPage } from "#platform/database/pages";
import type { Platform } from "#platform/platform";
import { approvingReward } from "./decide-application.ts";
import { CURRENT, presentReward } from "./store.ts";

export async function listRewards(
  { db }: Platform,
  memberId: bigint,
  { show, cursor, limit }: { show: "current" | "ended"; cursor?: string; limit: number },
  language: string,
): Promise<{ list: Reward[]; nextCursor: string | null }> {
  const query = db
    .selectFrom("rewards")
    .selectAll()
    .where("memberId", "=", memberId)
    .where("status", show === "current" ? "in" : "not in", CURRENT);
  const rows = await query.$call(newestFirst({ cursor, limit })).execute();
  const { bonus } = await readWallet(db, memberId);
  return toPage(rows, limit, (reward) => presentReward(inLanguage(reward, language), bonus));
}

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
    .select(shownProposal(approvingReward, "rewards.id").as("proposal"))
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
    firstApprovedBy: row.proposal?.by ?? null,
    updatedAt: row.updatedAt.toISOString(),
  }));
}
