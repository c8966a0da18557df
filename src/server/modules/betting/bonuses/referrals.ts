import { sql } from "kysely";
import { encode } from "uqr";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/promotions";
import { pesos } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { findSharing, MemberType, maskName, readMember } from "#modules/people/members";
import { readBreak } from "#modules/people/protection";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { referralSettings } from "./settings.ts";
import { addRewards, type NewReward } from "./store.ts";

const FRIENDS_SHOWN = 100;

const causeOfFriend = sql<string>`'referral:' || friends.id`;

/** Rewards whoever invited those of these members who now qualify. Agents earn from their team instead. */
export async function rewardReferrers(
  platform: Platform,
  tx: Tx,
  memberIds: bigint[],
): Promise<void> {
  const rules = settingsOf(platform, referralSettings);
  if (!rules.enabled) return;
  const { rows } = await sql<{ friendId: bigint; referrerId: bigint }>`
    select friends.id as friend_id, referrers.id as referrer_id
    from members as friends
    join members as referrers on referrers.id = friends.referrer_id
    join wallets on wallets.member_id = referrers.id
    join club_members on club_members.member_id = friends.id
    where friends.id = any(${memberIds}::bigint[]) and referrers.type = ${MemberType.player}
      and deposited >= ${pesos(String(rules.deposits))} and valid_bets >= ${pesos(String(rules.validBets))}
      and (gifts_barred_until is null or gifts_barred_until <= ${platform.clock.now()})
      and not exists (select from rewards where member_id = referrers.id and cause = ${causeOfFriend})`.execute(
    tx,
  );

  for (const { friendId, referrerId } of rows) {
    const friend = await readMember(tx, friendId);
    const kinds = (await findSharing(tx, friend)).get(referrerId) ?? [];
    const shared = kinds.filter((kind) => kind !== "address");
    const reward: NewReward = {
      memberId: referrerId,
      source: "referral",
      cause: `referral:${friendId}`,
      title: maskName(friend.username),
      amount: pesos(String(rules.reward)),
      status: shared.length > 0 ? "applying" : "issued",
      comment: shared.length > 0 ? `Shares with ${friend.username}: ${shared.join(", ")}` : null,
    };
    await addRewards(tx, [reward], platform.clock.now());
  }
}

export async function readReferrals(
  platform: Platform,
  memberId: bigint,
  siteUrl: string,
): Promise<ReplyOf<typeof contract.readReferrals> | Refusal> {
  const rules = settingsOf(platform, referralSettings);
  const { affiliateCode: code, type } = await readMember(platform.db, memberId);
  if (!rules.enabled || type !== MemberType.player) return refuse("referrals_off");
  if (await readBreak(platform.db, memberId, platform.clock.now()))
    return refuse("promotion_on_break");
  const friends = await platform.db
    .selectFrom("members as friends")
    .leftJoin("clubMembers", "clubMembers.memberId", "friends.id")
    .leftJoin("rewards", (join) =>
      join.on("rewards.memberId", "=", memberId).on("cause", "=", causeOfFriend),
    )
    .select(["username", "friends.createdAt", "deposited", "validBets", "rewards.status"])
    .where("referrerId", "=", memberId)
    .orderBy("friends.id", "desc")
    .limit(FRIENDS_SHOWN)
    .execute();

  return {
    ...invitationOf(siteUrl, code),
    rules,
    friends: friends.map(({ username, createdAt, deposited, validBets, status }) => ({
      maskedName: maskName(username),
      joinedAt: createdAt.toISOString(),
      percent: halfOf(deposited, rules.deposits) + halfOf(validBets, rules.validBets),
      status,
    })),
  };
}

/** The link that registers a member with a code, and its QR code as rows with 1 for a dark square. */
export function invitationOf(
  siteUrl: string,
  code: string,
  more: Record<string, string> = {},
): { code: string; url: string; qr: string[] } {
  const url = `${siteUrl}/m/register?${new URLSearchParams({ affiliateCode: code, ...more })}`;
  return { code, url, qr: encode(url, { border: 2 }).data.map((row) => row.map(Number).join("")) };
}

/** Each condition is half of the progress, in steps of 25, so that it tells no friend's exact amounts. */
function halfOf(reached: bigint | null, neededPesos: number): number {
  const halves = ((reached ?? 0n) * 2n) / pesos(String(neededPesos));
  return Math.max(0, Math.min(2, Number(halves))) * 25;
}
