import { sql } from "kysely";
import { wholePesos } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { addRewards, type NewReward } from "#modules/betting/bonuses";
import { paidDepositsOf } from "#modules/business/cashier";
import { describeLink, findLinks, maskName, tellMember } from "#modules/people/members";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { referralSettings } from "./settings.ts";
import { causeOfFriend } from "./store.ts";

/** Rewards whoever invited those of these members who now qualify, even if they are an agent by now. */
export async function rewardInviters(
  platform: Platform,
  tx: Tx,
  memberIds: bigint[],
): Promise<void> {
  const rules = settingsOf(platform, referralSettings);
  if (!rules.enabled) return;
  const now = platform.clock.now();
  const { rows } = await sql<{ friendId: bigint; inviterId: bigint; username: string }>`
    select friend_id, inviter_id, username
    from referrals
    join members on members.id = friend_id
    join club_members on club_members.member_id = friend_id
    join wallets on wallets.member_id = inviter_id
    where friend_id = any(${[...new Set(memberIds)]}::bigint[])
      and valid_bets >= ${wholePesos(rules.validBets)}
      and (gifts_barred_until is null or gifts_barred_until <= ${now})
      and not exists (select from rewards where member_id = inviter_id and cause = ${causeOfFriend})
      and ${paidDepositsOf(sql.ref("friendId"))} >= ${wholePesos(rules.deposits)}`.execute(tx);

  for (const { friendId, inviterId, username } of rows) {
    const link = (await findLinks(tx, friendId)).get(inviterId);
    const reward: NewReward = {
      memberId: inviterId,
      source: "referral",
      cause: `referral:${friendId}`,
      title: maskName(username),
      amount: wholePesos(rules.reward),
      status: link ? "applying" : "issued",
      comment: link ? describeLink(username, link) : null,
    };
    await addRewards(tx, [reward], now);
    await tellMember(platform, tx, inviterId, "rewards");
  }
}
