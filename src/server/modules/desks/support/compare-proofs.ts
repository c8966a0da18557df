import type { IdentityProofs } from "#contract/admin/support";
import { readTypedAmount } from "#maths/typed-amount";
import { checkSecurityAnswers, type Member, readSecurityQuestions } from "#modules/people/members";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";

/** Whether each proof that was given is right, by the proof's name. */
export async function compareProofs(
  platform: Platform,
  member: Member,
  proofs: IdentityProofs,
): Promise<Map<string, boolean> | Refusal> {
  const { birthday, lastDeposit, securityAnswers = [], sawDocument } = proofs;
  const results = new Map<string, boolean>();
  if (birthday) results.set("date of birth", birthday === member.birthday);
  if (lastDeposit) {
    results.set("last deposit", await isLastDeposit(platform, member.id, lastDeposit));
  }
  if (sawDocument) results.set("identity document", true);
  if (!securityAnswers.some(Boolean)) return results;

  const questions = await readSecurityQuestions(platform.db, member.id);
  const answers = questions.map(({ question }, index) => ({
    question,
    answer: securityAnswers[index] ?? "",
  }));
  const areRight = await checkSecurityAnswers(platform, member.id, answers);
  return isRefusal(areRight) ? areRight : results.set("security questions", areRight);
}

async function isLastDeposit(
  { db, config }: Platform,
  memberId: bigint,
  typed: string,
): Promise<boolean> {
  const reading = readTypedAmount(typed, config.currency);
  const paid = db
    .selectFrom("deposits")
    .select("amount")
    .where("memberId", "=", memberId)
    .where("status", "=", "paid");
  const last = await paid.orderBy("id", "desc").limit(1).executeTakeFirst();
  return reading.ok && reading.amount === last?.amount;
}
