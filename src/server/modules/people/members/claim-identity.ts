import type { PersonalDetails } from "#contract/profile";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { checkNotBarred } from "./barred-details.ts";
import { readIdentityDetails, sealDetails } from "./identity-details.ts";
import { changeIdentity, updateMember } from "./profile.ts";
import { checkBirthday } from "./staff-actions.ts";

interface Claim {
  payeeName: string;
  birthday: string;
  idNumberHash: string;
  details: PersonalDetails & { idNumber: string };
}

/** Records who the member says they are, and locks the name and the birthday for the review. */
export async function claimIdentity(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  { details, ...claim }: Claim,
): Promise<Refusal | undefined> {
  const { idNumberHash, birthday } = claim;
  const refusal =
    checkBirthday(platform, birthday) ??
    (await checkNotBarred(platform, tx, { id: memberId, idNumberHash }));
  if (refusal) return refusal;
  const known = await readIdentityDetails(platform, tx, memberId);
  const sealedDetails = sealDetails(platform.keyring, { ...known, ...details });
  return changeIdentity(platform, tx, memberId, { ...claim, sealedDetails, identityLocked: true });
}

export async function unlockIdentity(platform: Platform, tx: Tx, memberId: bigint): Promise<void> {
  await updateMember(platform, tx, memberId, { identityLocked: false });
}
