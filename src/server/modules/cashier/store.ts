import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import type { Deposit } from "#contract/deposits";
import type { Withdrawal } from "#contract/withdrawals";
import { type Money, money, toDecimal } from "#maths/money";
import type { Books } from "#modules/ledger";
import { tellMember } from "#modules/members";
import { settingsOf } from "#modules/site";
import type { Sql } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { foldReference, withdrawalMoves } from "./rules.ts";
import { cashierSettings } from "./settings.ts";
import type { DepositRow, WithdrawalRow } from "./tables.ts";

export const totalAmount = sql<Money>`coalesce(sum(amount), 0)::bigint`.as("total");

/** Unguessable, because a deposit's status is read without a session. */
export function newPaymentId(): string {
  return randomBytes(12).toString("hex");
}

export function readReference(typed = ""): string | Refusal {
  const folded = foldReference(typed);
  return folded.length >= 4 && folded.length <= 40 ? folded : refuse("reference_invalid");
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

export function netOf({ amount, fee }: { amount: Money; fee: Money }): Money {
  return money(amount - fee);
}

export function presentDeposit(row: DepositRow): Deposit {
  const { method, methodName, status, holdReason, payUrl, payee, transferReference, note } = row;
  return {
    id: row.publicId,
    method,
    methodName,
    status,
    holdReason,
    payUrl,
    payee,
    transferReference,
    note,
    amount: toDecimal(row.amount),
    fee: toDecimal(row.fee),
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
  };
}

export function presentWithdrawal(platform: Platform, row: WithdrawalRow): Withdrawal {
  const { destination, status, closingReference, note } = row;
  return {
    id: row.publicId,
    destination,
    amount: toDecimal(row.amount),
    fee: toDecimal(row.fee),
    net: toDecimal(netOf(row)),
    status,
    canCancel:
      settingsOf(platform, cashierSettings).mayCancel && "cancel" in withdrawalMoves[status],
    closingReference,
    note,
    createdAt: row.createdAt.toISOString(),
    paidAt: row.paidAt?.toISOString() ?? null,
  };
}
