import { sql } from "kysely";
import type { Author } from "#modules/base/audit";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import type { Act, Approval } from "./approval.ts";
import { findWaiting, type Proposal } from "./store.ts";
import { isAbove, sizeOf } from "./thresholds.ts";

const refuse = defineRefusals({
  needs_second_person: { status: 403, message: "Someone else must confirm what you proposed." },
  key_cannot_confirm: { status: 403, message: "An API key is never a second approver." },
  nothing_to_confirm: { status: 409, message: "This no longer waits for a second person." },
});

interface Decision {
  subjectId: bigint;
  reason?: string;
}

/**
 * Says whether the author may act alone, and counts the act if so: carry it out in the same
 * transaction. Otherwise it waits, in place of any earlier proposal on that subject.
 */
export async function propose<Details>(
  platform: Platform,
  tx: Tx,
  author: Author,
  approval: Approval<Details>,
  act: Act<Details>,
): Promise<"alone" | "waiting"> {
  const { kind, threshold } = approval;
  const needsTwo = !threshold || (await isAbove(platform, tx, author, threshold, act));
  const status = needsTwo ? "waiting" : "alone";
  await lapse(tx, approval, act.subjectId);
  await tx
    .insertInto("approvals")
    .values({
      kind,
      status,
      subjectId: act.subjectId,
      threshold: threshold?.name,
      memberId: act.memberId,
      amount: sizeOf(act),
      details: JSON.stringify(act.details ?? null),
      reason: act.reason ?? "",
      proposedBy: author.username,
      proposedAt: platform.clock.now(),
    })
    .execute();
  return status;
}

/** Gives the proposal, for the caller to carry out in the same transaction. */
export async function confirm<Details>(
  tx: Tx,
  author: Author,
  approval: Approval<Details>,
  decision: Decision,
): Promise<Proposal<Details> | Refusal> {
  if (author.apiKey) return refuse("key_cannot_confirm");
  const waiting = await findWaiting(tx, approval, decision.subjectId);
  if (waiting?.proposedBy === author.username) {
    return approval.ownRefusal ?? refuse("needs_second_person");
  }
  return decide(tx, author, approval, { ...decision, status: "confirmed" });
}

/** Whoever proposed it may discard it too. */
export function discard<Details>(
  tx: Tx,
  author: Author,
  approval: Approval<Details>,
  decision: Decision,
): Promise<Proposal<Details> | Refusal> {
  return decide(tx, author, approval, { ...decision, status: "discarded" });
}

/** Ends what waits on a subject that has moved on, if anything does. */
export async function lapse(tx: Tx, { kind }: Approval<unknown>, subjectId: bigint): Promise<void> {
  await tx
    .updateTable("approvals")
    .set({ status: "discarded" })
    .where((where) => where.and({ kind, subjectId }))
    .where("status", "=", sql.lit("waiting"))
    .execute();
}

/**
 * For an act that both people ask for in the same way: it proposes, or confirms what waits.
 * A proposal is for one amount, so another amount starts again.
 */
export async function approve<Details>(
  platform: Platform,
  tx: Tx,
  author: Author,
  approval: Approval<Details>,
  act: Act<Details>,
): Promise<"alone" | "waiting" | "confirmed" | Refusal> {
  const waiting = await findWaiting(tx, approval, act.subjectId);
  if (waiting?.amount !== sizeOf(act)) return propose(platform, tx, author, approval, act);
  const confirmed = await confirm(tx, author, approval, act);
  return isRefusal(confirmed) ? confirmed : "confirmed";
}

/** The reason and the authors that the ledger keeps for a confirmed proposal. */
export function groundsOf(proposal: Proposal<unknown>): { reason: string; author: string } {
  const { reason, proposedBy, decidedBy } = proposal;
  return { reason, author: `${proposedBy}, confirmed by ${decidedBy}` };
}

async function decide<Details>(
  tx: Tx,
  { username }: Author,
  { kind, absentRefusal }: Approval<Details>,
  { subjectId, reason, status }: Decision & { status: "confirmed" | "discarded" },
): Promise<Proposal<Details> | Refusal> {
  const decided = await tx
    .updateTable("approvals")
    .set({ status, decidedBy: username, decisionReason: reason })
    .where((where) => where.and({ kind, subjectId }))
    .where("status", "=", sql.lit("waiting"))
    .returningAll()
    .executeTakeFirst();
  if (!decided) return absentRefusal ?? refuse("nothing_to_confirm");
  return decided as Proposal<Details>;
}
