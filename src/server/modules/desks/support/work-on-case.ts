import type { CaseStatus } from "#contract/cases";
import { fill, phrase } from "#maths/phrases";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { sendInboxMessage } from "#modules/people/inbox";
import { tellMember } from "#modules/people/members";
import { checkAssignee } from "#modules/people/staff";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { addMessage, lockCase, updateCase } from "./store.ts";

const REPLIED = phrase("We have replied to case {caseNumber}");
const READ_REPLY = phrase("[Read our reply](/m/feedback)");

export function changeCase(
  platform: Platform,
  author: Author,
  caseNumber: string,
  { version, ...after }: { status: CaseStatus; assignedTo: string | null; version: number },
): Promise<Refusal | null> {
  return inTransaction(platform.db, async (tx) => {
    const found = await lockCase(tx, caseNumber);
    if (isRefusal(found)) return found;
    const newAssignee = after.assignedTo === found.assignedTo ? null : after.assignedTo;
    const refusal =
      checkVersion(found.version, version) ??
      (await checkAssignee(tx, newAssignee, "support.work"));
    if (refusal) return refusal;

    await updateCase(platform, tx, found.id, after);
    const before = { status: found.status, assignedTo: found.assignedTo };
    await recordChange(tx, author, {
      action: "case.change",
      subject: `case:${caseNumber}`,
      before,
      after,
    });
    return null;
  });
}

export function writeOnCase(
  platform: Platform,
  author: Author,
  caseNumber: string,
  message: { kind: "reply" | "note"; text: string },
): Promise<Refusal | null> {
  return inTransaction(platform.db, async (tx) => {
    const found = await lockCase(tx, caseNumber);
    if (isRefusal(found)) return found;
    const isReply = message.kind === "reply";
    if (isReply && found.kind === "recovery") return refuse("case_has_no_reader");
    const refusal = await addMessage(platform, tx, {
      ...message,
      caseId: found.id,
      author: author.username,
    });
    if (refusal) return refusal;

    const status = isReply ? "answered" : found.status;
    await updateCase(platform, tx, found.id, {
      status,
      assignedTo: found.assignedTo ?? author.username,
    });
    await recordChange(tx, author, {
      action: `case.${message.kind}`,
      subject: `case:${caseNumber}`,
    });
    if (isReply && found.memberId) {
      await sendInboxMessage(platform, tx, found.memberId, {
        title: fill(REPLIED, { caseNumber }),
        body: READ_REPLY,
      });
      await tellMember(platform, tx, found.memberId, "cases");
    }
    return null;
  });
}
