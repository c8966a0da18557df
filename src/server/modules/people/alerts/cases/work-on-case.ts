import type { Ending, Plan } from "#contract/admin/compliance-cases";
import { type Author, checkVersion } from "#modules/base/audit";
import { checkAssignee } from "#modules/people/staff";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { addNote, type ComplianceCase, noSuchCase, recordWork, refuse } from "./store.ts";

/** Runs a change to an open case under its lock, and records it. */
export function changeCase(
  platform: Platform,
  author: Author,
  work: { id: bigint; verb: string },
  change: (tx: Tx, found: ComplianceCase) => Promise<Refusal | undefined>,
): Promise<null | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    const cases = tx.selectFrom("complianceCases").selectAll().where("id", "=", work.id);
    const found = await cases.forUpdate().executeTakeFirst();
    if (!found) return noSuchCase();
    const refusal =
      found.status === "open" ? await change(tx, found) : refuse("compliance_case_closed");
    if (refusal) return refusal;
    await recordWork(platform, tx, author, work);
    return null;
  });
}

export function planCase(
  platform: Platform,
  author: Author,
  id: bigint,
  { version, ...plan }: Plan,
): Promise<null | Refusal> {
  return changeCase(platform, author, { id, verb: "plan" }, async (tx, found) => {
    const newOwner = plan.owner === found.owner ? null : plan.owner;
    const refusal =
      checkVersion(found.version, version) ??
      (await checkAssignee(tx, newOwner, "compliance.cases"));
    if (refusal) return refusal;
    await tx
      .updateTable("complianceCases")
      .set({ ...plan, version: version + 1 })
      .where("id", "=", id)
      .execute();
    const changes = [
      plan.owner !== found.owner && `Gave the case to ${plan.owner ?? "nobody"}.`,
      plan.dueOn !== found.dueOn && `Moved the due date from ${found.dueOn} to ${plan.dueOn}.`,
      plan.report !== found.report && `Set the report to ${plan.report ?? "undecided"}.`,
    ].filter(Boolean);
    if (changes.length > 0) await addNote(tx, author, id, changes.join(" "));
    return undefined;
  });
}

export function noteCase(
  platform: Platform,
  author: Author,
  id: bigint,
  text: string,
): Promise<null | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    const found = tx.selectFrom("complianceCases").select("id").where("id", "=", id);
    if (!(await found.executeTakeFirst())) return noSuchCase();
    await addNote(tx, author, id, text);
    await recordWork(platform, tx, author, { id, verb: "note" });
    return null;
  });
}

/** A filed case keeps its report as it stood, whatever becomes of the details in it. */
export function closeCase(
  platform: Platform,
  author: Author,
  { id, ending }: { id: bigint; ending: Ending },
  draftReport: (tx: Tx, filed: ComplianceCase) => Promise<object | Refusal>,
): Promise<null | Refusal> {
  return changeCase(platform, author, { id, verb: "close" }, async (tx, found) => {
    const isFiled = ending.status === "filed";
    const filingReference = isFiled ? ending.filingReference : null;
    const closing = { status: ending.status, filingReference, closedAt: author.now };
    const report = isFiled ? await draftReport(tx, { ...found, ...closing }) : null;
    if (isRefusal(report)) return report;

    const sealedReport = report && platform.keyring.seal(JSON.stringify(report));
    await tx
      .updateTable("complianceCases")
      .set({ ...closing, sealedReport })
      .where("id", "=", id)
      .execute();
    await tx
      .updateTable("complianceAlerts")
      .set({ outcome: isFiled ? "reported" : "no_concern" })
      .where((where) => where.and({ caseId: id, outcome: null }))
      .execute();
    const note = isFiled ? `Filed under ${filingReference}.` : `No report: ${ending.reason}`;
    await addNote(tx, author, id, note);
    return undefined;
  });
}
