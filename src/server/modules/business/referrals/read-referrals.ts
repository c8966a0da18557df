import { sql } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/promotions";
import { wholePesos } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { paidDepositsOf } from "#modules/business/cashier";
import { MemberType, maskName, readMember } from "#modules/people/members";
import { checkMayGetOffers } from "#modules/people/protection";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { invitationOf } from "./invitation.ts";
import { referralSettings } from "./settings.ts";
import { causeOfFriend } from "./store.ts";

const FRIENDS_SHOWN = 100;

const refuse = defineRefusals({
  referrals_off: { status: 403, message: "Inviting friends is not available on this account." },
});

export async function readReferrals(
  platform: Platform,
  memberId: bigint,
  siteUrl: string,
): Promise<ReplyOf<typeof contract.readReferrals> | Refusal> {
  const rules = settingsOf(platform, referralSettings);
  const { affiliateCode: code, type } = await readMember(platform.db, memberId);
  if (!rules.enabled || type !== MemberType.player) return refuse("referrals_off");
  const offersOff = await checkMayGetOffers(platform.db, memberId, platform.clock.now());
  if (offersOff) return offersOff;
  const friends = await platform.db
    .selectFrom("referrals")
    .innerJoin("members as friends", "friends.id", "referrals.friendId")
    .leftJoin("clubMembers", "clubMembers.memberId", "friends.id")
    .leftJoin("rewards", (join) =>
      join.on("rewards.memberId", "=", memberId).on("cause", "=", causeOfFriend),
    )
    .select(["username", "friends.createdAt", "validBets", "rewards.status"])
    .select(paidDepositsOf(sql.ref("friendId")).as("deposited"))
    .where("inviterId", "=", memberId)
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

/** Each condition is half of the progress, in steps of 25, so that it tells no friend's exact amounts. */
function halfOf(reached: bigint | null, neededPesos: number): number {
  const halves = ((reached ?? 0n) * 2n) / wholePesos(neededPesos);
  return Math.max(0, Math.min(2, Number(halves))) * 25;
}
