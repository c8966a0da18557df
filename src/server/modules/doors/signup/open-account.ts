import { createSeedPairs } from "#modules/base/fairness";
import { joinTeam } from "#modules/business/agents";
import { noteReferral } from "#modules/business/referrals";
import { createMember, type Member, type NewMember } from "#modules/people/members";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";

/** Creates a member with all that playing needs. */
export async function openAccount(
  platform: Platform,
  tx: Tx,
  details: Omit<NewMember, "createdAt">,
): Promise<Member | Refusal> {
  const member = await createMember(platform, tx, { ...details, createdAt: platform.clock.now() });
  if (isRefusal(member)) return member;
  await createSeedPairs(tx, platform.keyring, [member.id]);
  await joinTeam(platform, tx, member);
  await noteReferral(platform, tx, member);
  return member;
}
