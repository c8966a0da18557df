import type { CaseDetail, CaseRow } from "#contract/admin/compliance-cases";
import { toDecimal } from "#maths/money";
import { noSuchCase } from "#modules/people/alerts";
import { findLinks } from "#modules/people/members";
import { staffWhoMay } from "#modules/people/staff";
import { dayOf } from "#platform/calendar";
import { type Page, type Paging, toPage } from "#platform/database/pages";
import { column, type RowOf, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { latestPaymentsOf, paymentsOfCase } from "./case-payments.ts";
import { alerts, presentAlert } from "./work-on-alerts.ts";

const MOST_SHOWN = 200;

export function cases(db: Sql) {
  return db
    .selectFrom("complianceCases")
    .innerJoin("members", "members.id", "complianceCases.memberId")
    .selectAll("complianceCases")
    .select(["publicId", "username"]);
}

export function presentCase({ clock, config }: Platform, row: RowOf<typeof cases>): CaseRow {
  const { title, owner, dueOn, report, status, filingReference } = row;
  return {
    id: String(row.id),
    player: { id: row.publicId, username: row.username },
    title,
    owner,
    dueOn,
    isOverdue: status === "open" && dueOn < dayOf(clock.now(), config.timeZone),
    report,
    status,
    filingReference,
    openedAt: row.openedAt.toISOString(),
    closedAt: row.closedAt?.toISOString() ?? null,
  };
}

export async function listCases(
  platform: Platform,
  { status, cursor, limit }: Paging & { status: CaseRow["status"] },
): Promise<Page<CaseRow>> {
  const isQueue = status === "open";
  let listed = cases(platform.db).where("complianceCases.status", "=", status);
  if (cursor) listed = listed.where("complianceCases.id", isQueue ? ">" : "<", BigInt(cursor));
  const ordered = listed.orderBy("complianceCases.id", isQueue ? "asc" : "desc");
  const rows = await ordered.limit(limit + 1).execute();
  return toPage(rows, limit, (row) => presentCase(platform, row));
}

export async function readCase(platform: Platform, id: bigint): Promise<CaseDetail | Refusal> {
  const { db } = platform;
  const found = await cases(db).where("complianceCases.id", "=", id).executeTakeFirst();
  if (!found) return noSuchCase();
  const { memberId, grounds, version } = found;
  const circle =
    found.status === "open" ? [memberId, ...(await findLinks(db, memberId)).keys()] : [];
  const notes = await db
    .selectFrom("complianceCaseNotes")
    .selectAll()
    .where("caseId", "=", id)
    .orderBy("id", "desc")
    .limit(MOST_SHOWN)
    .execute();
  return {
    ...presentCase(platform, found),
    grounds,
    version,
    alerts: await listCaseAlerts(db, id, circle),
    payments: await listCasePayments(db, id, circle),
    notes: notes.toReversed().map((note) => ({
      ...note,
      id: String(note.id),
      writtenAt: note.writtenAt.toISOString(),
    })),
    possibleOwners: await staffWhoMay(db, "compliance.cases"),
  };
}

async function listCaseAlerts(
  db: Sql,
  id: bigint,
  circle: bigint[],
): Promise<CaseDetail["alerts"]> {
  const rows = await alerts(db)
    .where((where) =>
      where("caseId", "=", id).or(
        where("memberId", "=", where.fn.any(where.val(circle))).and(
          where.and({ caseId: null, outcome: null }),
        ),
      ),
    )
    .limit(MOST_SHOWN)
    .execute();
  return rows.map(presentAlert);
}

async function listCasePayments(
  db: Sql,
  id: bigint,
  circle: bigint[],
): Promise<CaseDetail["payments"]> {
  const included = await paymentsOfCase(db, id);
  const references = new Set(column(included, "reference"));
  const offered = (await latestPaymentsOf(db, circle)).filter(
    ({ reference }) => !references.has(reference),
  );
  return [...included, ...offered]
    .sort(
      (one, other) =>
        Number(other.at) - Number(one.at) || one.reference.localeCompare(other.reference),
    )
    .map((payment) => ({
      ...payment,
      player: { id: payment.publicId, username: payment.username },
      amount: toDecimal(payment.amount),
      at: payment.at.toISOString(),
      isIncluded: references.has(payment.reference),
    }));
}
