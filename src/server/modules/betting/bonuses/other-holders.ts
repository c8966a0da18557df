import type { Terms } from "#contract/promotions";
import { describeLink, findLinks } from "#modules/people/members";
import { type Tx, takeTurns } from "#platform/database/sql";
import type { StoredReward } from "./store.ts";

/** Names the linked accounts that have had this offer, if with this member they have used it up. */
export async function describeOtherHolders(
  tx: Tx,
  { memberId, promotionId }: StoredReward,
  { timesPerMember }: Terms,
): Promise<string | undefined> {
  const links = await findLinks(tx, memberId);
  if (links.size === 0) return undefined;
  // Or accounts that claim at the same moment would each see no other.
  await takeTurns(tx, "grant to linked accounts");
  const given = await tx
    .selectFrom("rewards")
    .innerJoin("members", "members.id", "rewards.memberId")
    .select(["memberId", "username"])
    .where("promotionId", "=", promotionId)
    .where("memberId", "in", [memberId, ...links.keys()])
    .where("amount", ">", 0n)
    .where("rewards.status", "not in", ["applying", "rejected"])
    .execute();
  if (given.length < timesPerMember) return undefined;

  const others = given.flatMap(({ memberId: otherId, username }) => {
    const kinds = links.get(otherId);
    return kinds ? [describeLink(username, kinds)] : [];
  });
  return [...new Set(others)].join("; ") || undefined;
}
