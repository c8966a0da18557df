import { sql } from "kysely";
import type { Author } from "#modules/base/audit";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { reportDueOn } from "../deadlines.ts";
import { noSuchAlert } from "../note-alert.ts";
import { addNote, recordWork, refuse } from "./store.ts";

const MOST_PAYMENTS = 1_000;
const MOST_ALERTS_AT_OPENING = 50;

interface NewCase {
  memberId: bigint;
  title: string;
  alertId?: bigint;
}

export function openCase(
  platform: Platform,
  author: Author,
  { memberId, title, alertId }: NewCase,
): Promise<{ id: string } | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    const dueOn = reportDueOn(platform, author.now);
    const { id } = await tx
      .insertInto("complianceCases")
      .values({ memberId, title, owner: author.username, dueOn, openedAt: author.now })
      .returning("id")
      .executeTakeFirstOrThrow();
    const waiting = tx
      .selectFrom("complianceAlerts")
      .select("id")
      .where((where) => where.and({ memberId, outcome: null, caseId: null }))
      .orderBy("id")
      .limit(MOST_ALERTS_AT_OPENING);
    for (const alert of alertId === undefined ? await waiting.execute() : [{ id: alertId }]) {
      const refusal = await gatherAlert(platform, tx, id, { id: alert.id, isIncluded: true });
      if (refusal) return refusal;
    }
    await addNote(tx, author, id, "Opened the case.");
    await recordWork(platform, tx, author, { id, verb: "open" });
    return { id: String(id) };
  });
}

/** An alert brings its payments, and its deadline, which runs from when it was raised. */
export async function gatherAlert(
  platform: Platform,
  tx: Tx,
  caseId: bigint,
  { id, isIncluded }: { id: bigint; isIncluded: boolean },
): Promise<Refusal | undefined> {
  const alerts = tx.selectFrom("complianceAlerts").selectAll().where("id", "=", id);
  const alert = await alerts.forUpdate().executeTakeFirst();
  if (!alert) return noSuchAlert();
  if (alert.caseId !== null && alert.caseId !== caseId) {
    return refuse("alert_in_case", { caseId: String(alert.caseId) });
  }
  await tx
    .updateTable("complianceAlerts")
    .set({ caseId: isIncluded ? caseId : null })
    .where("id", "=", id)
    .execute();
  if (!isIncluded) return undefined;

  const dueOn = reportDueOn(platform, alert.raisedAt);
  await tx
    .updateTable("complianceCases")
    .set({ dueOn, version: sql`version + 1` })
    .where("id", "=", caseId)
    .where("dueOn", ">", dueOn)
    .execute();
  return gatherPayments(tx, caseId, alert.payments);
}

export async function gatherPayments(
  tx: Tx,
  caseId: bigint,
  references: string[],
): Promise<Refusal | undefined> {
  await sql`
    insert into compliance_case_payments (case_id, reference)
    select ${caseId}::bigint, unnest(${references}::text[]) on conflict do nothing`.execute(tx);
  const gathered = tx.selectFrom("complianceCasePayments").select("reference");
  const { length } = await gathered.where("caseId", "=", caseId).execute();
  return length > MOST_PAYMENTS
    ? refuse("compliance_case_full", { limit: MOST_PAYMENTS })
    : undefined;
}

export async function removePayment(tx: Tx, caseId: bigint, reference: string): Promise<undefined> {
  await tx
    .deleteFrom("complianceCasePayments")
    .where((where) => where.and({ caseId, reference }))
    .execute();
}
