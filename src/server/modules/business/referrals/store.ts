import { sql } from "kysely";
import { type Member, MemberType, readMember } from "#modules/people/members";
import type { Tx } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    referrals: { friendId: bigint; inviterId: bigint };
  }
}

export const causeOfFriend = sql<string>`'referral:' || friend_id`;

/** Notes a new member whom a player invited. An agent earns from their team instead. */
export async function noteReferral(tx: Tx, { id: friendId, referrerId }: Member): Promise<void> {
  if (referrerId === null || (await readMember(tx, referrerId)).type !== MemberType.player) return;
  await tx.insertInto("referrals").values({ friendId, inviterId: referrerId }).execute();
}
