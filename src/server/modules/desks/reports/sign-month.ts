import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { MonthFigures, Statement } from "#contract/admin/reports";
import { pesos } from "#maths/money";
import { type Approval, confirm, discard, findWaiting, propose } from "#modules/base/approvals";
import { type Author, recordChange } from "#modules/base/audit";
import { dayOf } from "#platform/calendar";
import { inTransaction, type Sql, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { readTotals } from "./read-totals.ts";
import { checkUnsigned, findSigned } from "./signed-months.ts";
import { buildStatement } from "./statement.ts";

const MOST_WAITING = 24;

const refuse = defineRefusals({
  month_open: { status: 409, message: "A month can be signed once it has ended." },
  month_unbalanced: {
    status: 409,
    message: "The rounds and the ledger differ in this month. Check the books before signing.",
  },
  month_changed: {
    status: 409,
    message: "The figures have changed since you opened them. Reload, and check them again.",
  },
  month_needs_second_person: {
    status: 403,
    message: "You signed this month first, so someone else must confirm it.",
  },
});

const signingMonth: Approval<{ month: string; fingerprint: string }> = {
  kind: "month",
  ownRefusal: refuse("month_needs_second_person"),
};

function subjectOf(month: string): bigint {
  return BigInt(month.replace("-", ""));
}

function fingerprintOf(figures: MonthFigures): string {
  return createHash("sha256").update(JSON.stringify(figures)).digest("hex");
}

function workOut({ clock, config }: Platform, db: Sql, month: string): Promise<MonthFigures> {
  return buildStatement(db, month, dayOf(clock.now(), config.timeZone));
}

/** A signed month is read as it was signed. A first signature holds only for the figures it was for. */
export function readStatement(platform: Platform, month: string): Promise<Statement> {
  return readTotals(platform, async (db) => {
    const signed = await findSigned(db, month);
    const figures = signed?.statement ?? (await workOut(platform, db, month));
    const fingerprint = fingerprintOf(figures);
    const unsigned = { ...figures, fingerprint, monthsToConfirm: await listWaiting(db) };
    if (signed) {
      const { preparedBy, confirmedBy, signedAt } = signed;
      return { ...unsigned, signOff: { preparedBy, confirmedBy, at: signedAt.toISOString() } };
    }
    const first = await findWaiting(db, signingMonth, subjectOf(month));
    if (first?.details.fingerprint !== fingerprint) return { ...unsigned, signOff: null };
    const at = first.proposedAt.toISOString();
    return { ...unsigned, signOff: { preparedBy: first.proposedBy, confirmedBy: null, at } };
  });
}

async function listWaiting(db: Sql): Promise<string[]> {
  const waiting = await db
    .selectFrom("approvals")
    .select(sql<string>`details ->> 'month'`.as("month"))
    .where("kind", "=", signingMonth.kind)
    .where("status", "=", sql.lit("waiting"))
    .orderBy("subjectId")
    .limit(MOST_WAITING)
    .execute();
  return waiting.map(({ month }) => month);
}

export async function signMonth(
  platform: Platform,
  author: Author,
  details: { month: string; fingerprint: string },
): Promise<{ status: "waiting" | "signed" } | Refusal> {
  const { month, fingerprint } = details;
  await platform.outbox.drain();
  return inTransaction(platform.db, async (tx) => {
    // Signers take turns, with each other and with whoever saves rates.
    await sql`lock table regulator_rates in exclusive mode`.execute(tx);
    const figures = await workOut(platform, tx, month);
    const refusal = (await checkUnsigned(tx, month)) ?? checkFigures(figures, fingerprint);
    if (refusal) return refusal;

    const subjectId = subjectOf(month);
    const first = await findWaiting(tx, signingMonth, subjectId);
    if (first?.details.fingerprint === fingerprint) return countersign(tx, author, month, figures);
    await propose(platform, tx, author, signingMonth, { subjectId, details });
    await log(tx, author, "month.sign", month, figures);
    return { status: "waiting" };
  });
}

function checkFigures(figures: MonthFigures, seen: string): Refusal | undefined {
  if (figures.isOpen) return refuse("month_open");
  if (pesos(figures.differenceFromLedger) !== 0n) return refuse("month_unbalanced");
  return fingerprintOf(figures) === seen ? undefined : refuse("month_changed");
}

async function countersign(
  tx: Tx,
  author: Author,
  month: string,
  figures: MonthFigures,
): Promise<{ status: "signed" } | Refusal> {
  const first = await confirm(tx, author, signingMonth, { subjectId: subjectOf(month) });
  if (isRefusal(first)) return first;
  const signers = { preparedBy: first.proposedBy, confirmedBy: author.username };
  await tx
    .insertInto("signedMonths")
    .values({ month, statement: JSON.stringify(figures), ...signers, signedAt: author.now })
    .execute();
  await log(tx, author, "month.confirm", month, figures);
  return { status: "signed" };
}

function log(
  tx: Tx,
  author: Author,
  action: string,
  month: string,
  { total, leviesDue, withholding }: MonthFigures,
): Promise<void> {
  const after = { grossRevenue: total.grossRevenue, leviesDue, withheld: withholding.due };
  return recordChange(tx, author, { action, subject: `month:${month}`, after });
}

export function discardSignature(
  { db }: Platform,
  author: Author,
  { month, reason }: { month: string; reason?: string },
): Promise<null | Refusal> {
  return inTransaction(db, async (tx) => {
    const first = await discard(tx, author, signingMonth, { subjectId: subjectOf(month), reason });
    if (isRefusal(first)) return first;
    await recordChange(tx, author, { action: "month.discard", subject: `month:${month}`, reason });
    return null;
  });
}
