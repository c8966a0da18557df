import { createSeedPairs } from "#modules/fairness";
import { createMember, type Member, type NewMember } from "#modules/members";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";

/** Creates a member with all that playing needs. */
export async function openAccount(
  { keyring, clock }: Platform,
  tx: Tx,
  details: Omit<NewMember, "createdAt">,
): Promise<Member | Refusal> {
  const member = await createMember(tx, { ...details, createdAt: clock.now() });
  if (!isRefusal(member)) await createSeedPairs(tx, keyring, member.id);
  return member;
}
