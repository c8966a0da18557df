import type { Permission } from "#contract/permissions";
import { toDecimal } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import type { Books } from "#modules/base/ledger";
import { readMember } from "#modules/people/members";
import { takeTurns } from "#platform/database/sql";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { bareReference, readReference } from "./rules.ts";
import { bare } from "./store.ts";
import type { DepositRow, WithdrawalRow } from "./tables.ts";

export interface Cashier extends Author {
  may(permission: Permission): boolean;
}

type Payment = DepositRow | WithdrawalRow;

export function checkUnclaimed(cashier: Cashier, { claimedBy }: Payment): Refusal | undefined {
  const isOthers = claimedBy !== null && claimedBy !== cashier.username;
  return isOthers ? refuse("payment_claimed", { name: claimedBy }) : undefined;
}

export function checkOwnClaim(cashier: Cashier, payment: Payment): Refusal | undefined {
  return payment.claimedBy ? checkUnclaimed(cashier, payment) : refuse("payment_not_claimed");
}

/** A manager may free what a cashier claimed and then left. */
export function checkMayRelease(cashier: Cashier, payment: Payment): Refusal | undefined {
  return payment.claimedBy && cashier.may("payments.manage")
    ? undefined
    : checkOwnClaim(cashier, payment);
}

/** One line of a bank's statement closes one payment, however many cashiers type it at once. */
export async function readUnusedReference(
  { tx }: Books,
  table: "deposits" | "withdrawals",
  { publicId }: Payment,
  typed: string | undefined,
): Promise<string | Refusal> {
  const reference = readReference(typed);
  if (isRefusal(reference)) return reference;
  await takeTurns(tx, `${table} ${bareReference(reference)}`);
  const other = await tx
    .selectFrom(table)
    .select("publicId")
    .where(bare("closingReference"), "=", bareReference(reference))
    .where("publicId", "<>", publicId)
    .executeTakeFirst();
  return other ? refuse("reference_used", { id: other.publicId }) : reference;
}

export async function recordWork(
  { tx }: Books,
  cashier: Author,
  { action, reason }: { action: string; reason?: string },
  [before, after]: [Payment, Payment],
): Promise<void> {
  const describe = ({
    publicId,
    status,
    amount,
    claimedBy,
    closingReference,
  }: Payment): object => ({
    id: publicId,
    status,
    amount: toDecimal(amount),
    claimedBy,
    reference: closingReference,
  });
  const subject = `player:${(await readMember(tx, before.memberId)).username}`;
  await recordChange(tx, cashier, {
    action,
    subject,
    before: describe(before),
    after: describe(after),
    reason,
  });
}
