import type { ReplyOf } from "#contract/endpoint";
import type { readMemberInfo } from "#contract/member";
import { readClubLabel } from "#modules/business/club";
import { avatarOf, isRealAccount, readMember } from "#modules/people/members";
import type { Platform } from "#platform/platform";

export async function readOwnInfo(
  platform: Platform,
  memberId: bigint,
): Promise<ReplyOf<typeof readMemberInfo>> {
  const member = await readMember(platform.db, memberId);
  const labelName = isRealAccount(member.type) && (await readClubLabel(platform, member.id));
  return {
    ...member,
    id: member.publicId,
    account: member.username,
    avatarUrl: avatarOf(member),

    clubLabel: labelName ? { labelName } : null,
    mobileNum: member.mobileVerified ? member.mobileNum : null,
    unverifiedMobileNum: member.mobileVerified ? null : member.mobileNum,
    hasPassword: member.passwordHash !== null,
    expiresAt: member.expiresAt?.toISOString() ?? null,
  };
}
