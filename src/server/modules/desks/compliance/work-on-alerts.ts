import type { Alert, AlertDetail, AlertKind } from "#contract/admin/compliance";
import { toDecimal } from "#maths/money";
import { noSuchAlert } from "#modules/people/alerts";
import { type Page, type Paging, toPage } from "#platform/database/pages";
import type { RowOf, Sql } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";

const MOST_RELATED = 30;

export function alerts(db: Sql) {
  return db
    .selectFrom("complianceAlerts")
    .innerJoin("members", "members.id", "complianceAlerts.memberId")
    .selectAll("complianceAlerts")
    .select(["publicId", "username"])
    .orderBy("complianceAlerts.id", "desc");
}

type AlertRow = RowOf<typeof alerts>;

export function presentAlert(row: AlertRow): Alert {
  const { kind, detail, outcome } = row;
  return {
    id: String(row.id),
    player: { id: row.publicId, username: row.username },
    kind,
    detail,
    raisedAt: row.raisedAt.toISOString(),
    outcome,
    caseId: row.caseId?.toString() ?? null,
  };
}

export async function listAlerts(
  db: Sql,
  query: Paging & { status: "open" | "closed"; kind?: AlertKind },
): Promise<Page<Alert>> {
  const { status, kind, cursor, limit } = query;
  let listed = alerts(db).where("outcome", status === "open" ? "is" : "is not", null);
  if (kind) listed = listed.where("kind", "=", kind);
  if (cursor) listed = listed.where("complianceAlerts.id", "<", BigInt(cursor));
  return toPage(await listed.limit(limit + 1).execute(), limit, presentAlert);
}

export async function readAlert(db: Sql, id: bigint): Promise<AlertDetail | Refusal> {
  const alert = await alerts(db).where("complianceAlerts.id", "=", id).executeTakeFirst();
  if (!alert) return noSuchAlert();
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
    ...presentAlert(alert),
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
    otherAlerts: (await others.limit(MOST_RELATED).execute()).map(presentAlert),
  };
}
