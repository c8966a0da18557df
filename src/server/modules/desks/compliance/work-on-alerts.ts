import type { Alert, AlertDetail, AlertKind, AlertOutcome } from "#contract/admin/compliance";
import { toDecimal } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { type Page, type Paging, toPage } from "#platform/database/pages";
import { inTransaction, type RowOf, type Sql } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";

const MOST_RELATED = 30;

const refuse = defineRefusals({
  alert_not_found: { status: 404, message: "There is no such alert." },
  alert_closed: { status: 409, message: "This alert already has an outcome. Add a note instead." },
});

function alerts(db: Sql) {
  return db
    .selectFrom("complianceAlerts")
    .innerJoin("members", "members.id", "complianceAlerts.memberId")
    .selectAll("complianceAlerts")
    .select(["publicId", "username"])
    .orderBy("complianceAlerts.id", "desc");
}

type AlertRow = RowOf<typeof alerts>;

function present({ id, publicId, username, kind, detail, raisedAt, outcome }: AlertRow): Alert {
  const player = { id: publicId, username };
  return { id: String(id), player, kind, detail, raisedAt: raisedAt.toISOString(), outcome };
}

export async function listAlerts(
  db: Sql,
  query: Paging & { status: "open" | "closed"; kind?: AlertKind },
): Promise<Page<Alert>> {
  const { status, kind, cursor, limit } = query;
  let listed = alerts(db).where("outcome", status === "open" ? "is" : "is not", null);
  if (kind) listed = listed.where("kind", "=", kind);
  if (cursor) listed = listed.where("complianceAlerts.id", "<", BigInt(cursor));
  return toPage(await listed.limit(limit + 1).execute(), limit, present);
}

export async function readAlert(db: Sql, id: bigint): Promise<AlertDetail | Refusal> {
  const alert = await alerts(db).where("complianceAlerts.id", "=", id).executeTakeFirst();
  if (!alert) return refuse("alert_not_found");
  const notes = await db
    .selectFrom("alertNotes")
    .selectAll()
    .where("alertId", "=", id)
    .orderBy("id")
    .execute();
  const payments = await db
    .selectFrom("watchedPayments")
    .selectAll()
    .where("memberId", "=", alert.memberId)
    .orderBy("at", "desc")
    .limit(MOST_RELATED)
    .execute();
  const others = alerts(db)
    .where("memberId", "=", alert.memberId)
    .where("complianceAlerts.id", "<>", id);
  return {
    ...present(alert),
    notes: notes.map((note) => ({
      ...note,
      id: String(note.id),
      writtenAt: note.writtenAt.toISOString(),
    })),
    payments: payments.map((payment) => ({
      ...payment,
      amount: toDecimal(payment.amount),
      at: payment.at.toISOString(),
    })),
    otherAlerts: (await others.limit(MOST_RELATED).execute()).map(present),
  };
}

/** The audit log gets neither the note, the outcome nor the player: more roles read it than may know. */
export function noteAlert(
  platform: Platform,
  author: Author,
  id: bigint,
  { text, outcome }: { text: string; outcome: AlertOutcome | null },
): Promise<null | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    const found = tx.selectFrom("complianceAlerts").select("outcome").where("id", "=", id);
    const alert = await found.forUpdate().executeTakeFirst();
    if (!alert) return refuse("alert_not_found");
    if (outcome && alert.outcome) return refuse("alert_closed");
    if (outcome) {
      await tx.updateTable("complianceAlerts").set({ outcome }).where("id", "=", id).execute();
    }
    const note = { alertId: id, author: author.username, text, outcome, writtenAt: author.now };
    await tx.insertInto("alertNotes").values(note).execute();
    const action = outcome ? "alert.close" : "alert.note";
    await recordChange(tx, author, { action, subject: `alert:${id}` });
    await announce(platform, tx, "staff", "alerts");
    return null;
  });
}
