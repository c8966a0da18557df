import { sql } from "kysely";
import type { CaseDetail, IdentityProofs } from "#contract/admin/support";
import { type Author, recordChange } from "#modules/base/audit";
import { type Member, readMember, readSecurityQuestions } from "#modules/people/members";
import { DAY, HOUR, shifted } from "#platform/clock";
import { column, inTransaction, type Sql, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { compareProofs } from "./compare-proofs.ts";
import { refuse } from "./refusals.ts";
import { type Case, lockCase, updateCase } from "./store.ts";

const TRIES_A_DAY = 5;
const FEWEST_PROOFS = 2;
const CHECK_LASTS = HOUR;

export function isChecked({ identityCheckedAt }: Case, now: Date): boolean {
  return identityCheckedAt !== null && identityCheckedAt > shifted(now, -CHECK_LASTS);
}

/** Counted over all the account's cases, or opening another would bring fresh guesses. */
async function triesLeft(db: Sql, memberId: bigint, now: Date): Promise<number> {
  const { tries } = await db
    .selectFrom("cases")
    .select(sql<number>`coalesce(sum(identity_tries), 0)::integer`.as("tries"))
    .where("memberId", "=", memberId)
    .where("updatedAt", ">", shifted(now, -DAY))
    .executeTakeFirstOrThrow();
  return Math.max(0, TRIES_A_DAY - tries);
}

export async function describeIdentityCheck(
  { db, clock }: Platform,
  found: Case,
): Promise<Pick<CaseDetail, "securityQuestions" | "isIdentityChecked" | "identityTriesLeft">> {
  const memberId = found.kind === "recovery" ? found.memberId : null;
  return {
    securityQuestions: memberId ? column(await readSecurityQuestions(db, memberId), "text") : [],
    isIdentityChecked: isChecked(found, clock.now()),
    identityTriesLeft: memberId ? await triesLeft(db, memberId, clock.now()) : 0,
  };
}

export async function lockRecovery(
  tx: Tx,
  caseNumber: string,
): Promise<{ found: Case; member: Member } | Refusal> {
  const found = await lockCase(tx, caseNumber);
  if (isRefusal(found)) return found;
  if (found.kind !== "recovery" || !found.memberId) return refuse("case_not_recovery");
  return found.status === "closed"
    ? refuse("case_closed")
    : { found, member: await readMember(tx, found.memberId) };
}

/** The server compares, so staff need not see the account's data, and it never says which answer was wrong. */
export async function checkClaimant(
  platform: Platform,
  author: Author,
  caseNumber: string,
  proofs: IdentityProofs,
): Promise<Refusal | null> {
  const recovery = await inTransaction(platform.db, (tx) => lockRecovery(tx, caseNumber));
  if (isRefusal(recovery)) return recovery;
  const results = await compareProofs(platform, recovery.member, proofs);
  if (isRefusal(results)) return results;
  if (results.size < FEWEST_PROOFS) return refuse("identity_needs_two_proofs");
  return recordCheck(platform, author, caseNumber, results);
}

function recordCheck(
  platform: Platform,
  author: Author,
  caseNumber: string,
  results: Map<string, boolean>,
): Promise<Refusal | null> {
  // Not inTransaction: a failed try must be counted although the answer is a refusal.
  return platform.db.transaction().execute(async (tx) => {
    const recovery = await lockRecovery(tx, caseNumber);
    if (isRefusal(recovery)) return recovery;
    const { found, member } = recovery;
    const left = await triesLeft(tx, member.id, author.now);
    if (left === 0) return refuse("identity_tries_used", { limit: TRIES_A_DAY });

    const passed = [...results.values()].every(Boolean);
    const isSameDay = found.updatedAt > shifted(author.now, -DAY);
    const identityTries = (isSameDay ? found.identityTries : 0) + 1;
    await updateCase(platform, tx, found.id, {
      identityTries,
      identityCheckedAt: passed ? author.now : null,
    });
    const after = { caseNumber, proofs: [...results.keys()], passed };
    await recordChange(tx, author, {
      action: "player.identity-check",
      subject: `player:${member.username}`,
      after,
    });
    return passed ? null : refuse("identity_check_failed", { left: left - 1 });
  });
}
