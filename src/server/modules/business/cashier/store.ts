import { randomBytes } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type { Money } from "#maths/money";
import type { Books } from "#modules/base/ledger";
import { tellMember } from "#modules/people/members";
import type { Sql } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { DepositRow, WithdrawalRow } from "./tables.ts";

export const totalAmount = sql<Money>`coalesce(sum(amount), 0)::bigint`.as("total");

/** `bareReference` of a column. */
export function bare(column: string): RawBuilder<string> {
  return sql`ltrim(${sql.ref(column)}, '0')`;
}

/** Unguessable, because a deposit's status is read without a session. */
export function newPaymentId(): string {
  return randomBytes(12).toString("hex");
}

export function findDeposit(db: Sql, publicId: string): Promise<DepositRow | undefined> {
  return db.selectFrom("deposits").selectAll().where("publicId", "=", publicId).executeTakeFirst();
}

export function findWithdrawal(db: Sql, publicId: string): Promise<WithdrawalRow | undefined> {
  return db
    .selectFrom("withdrawals")
    .selectAll()
    .where("publicId", "=", publicId)
    .executeTakeFirst();
}

/** The row as it is once the wallet is locked. Expiry takes no wallet lock, so the row is locked too. */
export function lockDeposit({ tx }: Books, { id }: DepositRow): Promise<DepositRow> {
  return tx
    .selectFrom("deposits")
    .selectAll()
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirstOrThrow();
}

export function lockWithdrawal({ tx }: Books, { id }: WithdrawalRow): Promise<WithdrawalRow> {
  return tx
    .selectFrom("withdrawals")
    .selectAll()
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirstOrThrow();
}

export async function announcePayment(
  platform: Platform,
  db: Sql,
  memberId: bigint,
): Promise<void> {
  await tellMember(platform, db, memberId, "wallet");
  await announce(platform, db, "staff", "payments");
}
