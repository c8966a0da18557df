import { TZDate } from "@date-fns/tz";
import { formatISO } from "date-fns/formatISO";
import type { Ending } from "#contract/admin/compliance-cases";
import { toDecimal } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { type ComplianceCase, closeCase, noSuchCase } from "#modules/people/alerts";
import { findCurrentCheck } from "#modules/people/identity";
import { openDetails, readMember } from "#modules/people/members";
import { column, type Sql } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { type CasePayment, paymentsOfCase } from "./case-payments.ts";
import { refuse } from "./refusals.ts";

/** Cells by their column's title. */
type Cells = Record<string, string | null | undefined>;

function localTime({ config }: Platform, moment: Date | null | undefined): string | undefined {
  return moment ? formatISO(new TZDate(moment, config.timeZone)) : undefined;
}

function caseCells(platform: Platform, found: ComplianceCase): Cells {
  return {
    Case: String(found.id),
    Report: found.report,
    "Filing reference": found.filingReference,
    Filed: localTime(platform, found.closedAt),
    Grounds: found.grounds,
  };
}

function paymentCells(platform: Platform, payment?: CasePayment): Cells {
  const account: Cells = payment?.sealedAccount
    ? JSON.parse(platform.keyring.open(payment.sealedAccount).toString())
    : {};
  return {
    Transaction: payment?.reference,
    Time: localTime(platform, payment?.at),
    Type: payment?.type,
    Status: payment?.status,
    Amount: payment && toDecimal(payment.amount),
    Currency: payment && platform.config.currency,
    Method: payment?.method,
    "Provider's reference": payment?.outsideReference,
    "Other player": payment?.counterpart,
    Bank: payment?.bankName,
    "Account number": account.accountNumber,
    "Account holder": account.holderName,
  };
}

async function personCells({ keyring }: Platform, db: Sql, memberId: bigint): Promise<Cells> {
  const member = await readMember(db, memberId);
  const check = await findCurrentCheck(db, memberId);
  // A player can edit their profile later, so what came with the identity check goes first.
  const details = {
    ...openDetails(keyring, member.sealedDetails),
    ...openDetails(keyring, check?.sealedDetails ?? null),
  };
  return {
    "Player id": member.publicId,
    Username: member.username,
    "Identity check": check?.status ?? "none",
    "Legal name": member.payeeName,
    "Date of birth": member.birthday,
    "Place of birth": details.placeOfBirth,
    Nationality: details.nationality,
    "ID type": check?.idType,
    "ID number": check ? keyring.open(check.sealedIdNumber).toString() : details.idNumber,
    "ID expiry": check?.idExpiresOn,
    Address: details.address,
    "Permanent address": details.permanentAddress,
    Occupation: details.occupation,
    Employer: details.employer,
    "Source of income": details.sourceOfIncome,
    Phone: member.mobileNum,
    "E-mail": member.email,
  };
}

/** A row a payment. The case's own player has a row even where none of the payments is theirs. */
async function draftReport(
  platform: Platform,
  db: Sql,
  found: ComplianceCase,
): Promise<Cells[] | Refusal> {
  if (!found.report) return refuse("report_undecided");
  const payments = await paymentsOfCase(db, found.id);
  if (found.report === "covered" && payments.length === 0) return refuse("report_without_payments");
  if (found.report === "suspicious" && !found.grounds) return refuse("report_without_grounds");

  const rows: Cells[] = [];
  for (const memberId of new Set([found.memberId, ...column(payments, "memberId")])) {
    const person = await personCells(platform, db, memberId);
    const own = payments.filter((payment) => payment.memberId === memberId);
    for (const payment of own.length > 0 ? own : [undefined]) {
      const cells = {
        ...caseCells(platform, found),
        ...paymentCells(platform, payment),
        ...person,
      };
      // JSON would drop an undefined cell, and its column with it.
      rows.push(
        Object.fromEntries(Object.entries(cells).map(([title, cell]) => [title, cell ?? null])),
      );
    }
  }
  return rows;
}

export function endCase(
  platform: Platform,
  author: Author,
  id: bigint,
  ending: Ending,
): Promise<null | Refusal> {
  return closeCase(platform, author, { id, ending }, (tx, filed) =>
    draftReport(platform, tx, filed),
  );
}

function keptReport({ keyring }: Platform, { sealedReport }: ComplianceCase): Cells[] | Refusal {
  return sealedReport
    ? JSON.parse(keyring.open(sealedReport).toString())
    : refuse("report_not_kept");
}

export async function exportReport(
  platform: Platform,
  author: Author,
  id: bigint,
): Promise<RawReply | Refusal> {
  const { db } = platform;
  const found = await db
    .selectFrom("complianceCases")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  if (!found) return noSuchCase();
  const rows =
    found.status === "open" ? await draftReport(platform, db, found) : keptReport(platform, found);
  if (isRefusal(rows)) return rows;
  await recordChange(db, author, {
    action: "compliance-case.export",
    subject: `compliance-case:${id}`,
  });
  return csvReply(
    `${found.report}-transactions-case-${id}.csv`,
    Object.keys(rows[0] ?? {}),
    rows.map((row) => Object.values(row).map((cell) => cell ?? null)),
  );
}
