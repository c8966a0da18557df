import { sql } from "kysely";
import { type Member, MemberType, readMember, tellMember } from "#modules/people/members";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

declare module "#platform/database/sql" {
  interface Tables {
    referrals: { friendId: bigint; inviterId: bigint };
  }
}

export const causeOfFriend = sql<string>`'referral:' || friend_id`;

/** Notes a new member whom a player invited. An agent earns from their team instead. */
export async function noteReferral(
  platform: Platform,
  tx: Tx,
  { id: friendId, referrerId }: Member,
): Promise<void> {
  if (referrerId === null || (await readMember(tx, referrerId)).type !== MemberType.player) return;
  await tx.insertInto("referrals").values({ friendId, inviterId: referrerId }).execute();
  await tellMember(platform, tx, referrerId, "rewards");
}
