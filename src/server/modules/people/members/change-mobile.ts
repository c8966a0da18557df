import type { NumberProof } from "#contract/verification";
import { inTransaction, type Tx, takeTurns } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { checkNotBarred } from "./barred-details.ts";
import { markCredentialChange } from "./credential-changes.ts";
import type { MemberCaller } from "./guards.ts";
import { updateMember } from "./profile.ts";
import { proveNumber } from "./prove-number.ts";
import { refuse } from "./refusals.ts";
import { useGrant } from "./security-check.ts";
import { findMemberByMobile, readMember } from "./store.ts";

export async function changeMobile(
  platform: Platform,
  caller: MemberCaller,
  request: NumberProof & { grant: string },
): Promise<null | Refusal> {
  const proof = await proveNumber(platform, request, "bind");
  if (isRefusal(proof)) return proof;
  return inTransaction(platform.db, async (tx) => {
    const evidence = await useGrant(platform, tx, caller, request.grant);
    if (isRefusal(evidence)) return evidence;
    return (await proof.use(tx)) ?? bindMobile(platform, tx, caller.id, proof.mobileNum);
  });
}

export async function bindMobile(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  mobileNum: string,
): Promise<null | Refusal> {
  await takeTurns(tx, `mobile ${mobileNum}`);
  const holder = await findMemberByMobile(tx, mobileNum);
  if (holder) return holder.id === memberId ? null : refuse("mobile_in_use");
  const barred = await checkNotBarred(platform, tx, { id: memberId, mobileNum });
  if (barred) return barred;
  await publish(tx, "member.identified", { memberId: String(memberId) });
  const changes = { mobileNum, mobileVerified: true, mobileChangedAt: platform.clock.now() };
  const { mobileVerified } = await readMember(tx, memberId);
  if (mobileVerified) await markCredentialChange(platform, tx, memberId, "phone number");
  return updateMember(platform, tx, memberId, changes);
}
