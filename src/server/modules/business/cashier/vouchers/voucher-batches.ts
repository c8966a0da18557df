import { sql } from "kysely";
import type { NewBatch, VoucherBatch } from "#contract/admin/payment-setup";
import { money, toDecimal } from "#maths/money";
import { confirm, lapse, propose } from "#modules/base/approvals";
import { type Author, recordChange } from "#modules/base/audit";
import { moveMoney, readAmount, retryOf, staffCaller } from "#modules/base/ledger";
import { readableCode } from "#modules/people/members";
import { DAY, shifted } from "#platform/clock";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import { inTransaction, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { hashToken } from "#platform/tokens";
import { checkDepositSize, readMethod } from "../methods.ts";
import { VOUCHER } from "../providers.ts";
import { refuse } from "../refusals.ts";
import { foldReference } from "../rules.ts";
import { issuingVouchers } from "../second-person.ts";

function newCode(): string {
  return (readableCode() + readableCode()).replace(/.{4}(?!$)/g, "$&-");
}

export async function createVoucherBatch(
  platform: Platform,
  author: Author,
  { name, count, validDays, retryKey, ...request }: NewBatch & { retryKey: string },
): Promise<Pick<VoucherBatch, "id" | "status"> | Refusal> {
  const amount = readAmount(platform, request.amount, "amount");
  if (isRefusal(amount)) return amount;
  const wrongSize = checkDepositSize(amount, await readMethod(platform.db, VOUCHER));
  if (wrongSize) return wrongSize;

  const createdBy = author.username;
  const retry = retryOf(staffCaller(createdBy), retryKey, "vouchers", [
    name,
    amount,
    count,
    validDays,
  ]);
  return moveMoney(platform, { memberIds: [], retry }, async (books) => {
    const { tx, now } = books;
    const { id } = await tx
      .insertInto("voucherBatches")
      .values({
        name,
        amount,
        count,
        status: "waiting",
        createdBy,
        createdAt: now,
        expiresAt: shifted(now, validDays * DAY),
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    const act = { subjectId: id, amount: money(amount * BigInt(count)), reason: name };
    const isAlone = (await propose(platform, tx, author, issuingVouchers, act)) === "alone";
    const status: VoucherBatch["status"] = isAlone ? "active" : "waiting";
    await tx.updateTable("voucherBatches").set({ status }).where("id", "=", id).execute();

    const vouchers = Array.from({ length: count }, newCode).map((code) => ({
      batchId: id,
      codeHash: hashToken(foldReference(code)),
      sealedCode: platform.keyring.seal(code),
    }));
    await tx.insertInto("vouchers").values(vouchers).execute();
    const after = { name, count, status, amount: toDecimal(amount) };
    await recordChange(tx, author, { action: "vouchers.create", subject: `vouchers:${id}`, after });
    return { id: String(id), status };
  });
}

export function decideVoucherBatch(
  { db }: Platform,
  author: Author,
  { id, approve, reason }: { id: bigint; approve: boolean; reason: string },
): Promise<null | Refusal> {
  return inTransaction(db, async (tx) => {
    const batch = await tx
      .selectFrom("voucherBatches")
      .selectAll()
      .where("id", "=", id)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!batch) return refuse("voucher_batch_not_found");
    const { status } = batch;
    if (approve ? status !== "waiting" : status === "void") {
      return refuse("payment_moved_on", { status });
    }
    const decided = approve
      ? await confirm(tx, author, issuingVouchers, { subjectId: id, reason })
      : await lapse(tx, issuingVouchers, id);
    if (isRefusal(decided)) return decided;

    const after = approve
      ? ({ status: "active", approvedBy: author.username } as const)
      : ({ status: "void" } as const);
    await tx.updateTable("voucherBatches").set(after).where("id", "=", id).execute();
    const action = approve ? "vouchers.approve" : "vouchers.void";
    await recordChange(tx, author, {
      action,
      subject: `vouchers:${id}`,
      before: { status },
      after,
      reason,
    });
    return null;
  });
}

export async function listVoucherBatches(
  db: Sql,
  { cursor, limit }: Paging,
): Promise<Page<VoucherBatch>> {
  const used = sql<number>`(select count(deposit_id)::integer from vouchers where batch_id = voucher_batches.id)`;
  const rows = await db
    .selectFrom("voucherBatches")
    .selectAll()
    .select(used.as("used"))
    .$call(newestFirst({ cursor, limit }))
    .execute();
  return toPage(rows, limit, (row) => ({
    ...row,
    id: String(row.id),
    amount: toDecimal(row.amount),
    expiresAt: row.expiresAt.toISOString(),
  }));
}

/** Each code with its value and whether it is used. The reading is logged first. */
export async function readVoucherCodes(
  { db, keyring }: Platform,
  author: Author,
  id: bigint,
): Promise<string[][] | Refusal> {
  const rows = await db
    .selectFrom("vouchers")
    .innerJoin("voucherBatches", "voucherBatches.id", "vouchers.batchId")
    .select(["sealedCode", "amount", "expiresAt", "depositId"])
    .where("batchId", "=", id)
    .orderBy("codeHash")
    .execute();
  if (rows.length === 0) return refuse("voucher_batch_not_found");
  await recordChange(db, author, { action: "vouchers.download", subject: `vouchers:${id}` });
  return rows.map(({ sealedCode, amount, expiresAt, depositId }) => [
    keyring.open(sealedCode).toString(),
    toDecimal(amount),
    expiresAt.toISOString(),
    depositId ? "used" : "unused",
  ]);
}
