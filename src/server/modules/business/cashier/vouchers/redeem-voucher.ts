import type { Deposit } from "#contract/deposits";
import type { Money } from "#maths/money";
import { type Books, memberCaller, moveMoney, retryOf } from "#modules/base/ledger";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { hashToken } from "#platform/tokens";
import { moveDeposit } from "../deposits/move-deposit.ts";
import { admitDeposit } from "../deposits/start-deposit.ts";
import { offeredMethods } from "../methods.ts";
import { presentDeposit } from "../present-payments.ts";
import { VOUCHER } from "../providers.ts";
import { links, refuse } from "../refusals.ts";
import { foldReference } from "../rules.ts";

export function redeemVoucher(
  platform: Platform,
  { memberId, code, retryKey }: { memberId: bigint; code: string; retryKey: string },
): Promise<Deposit | Refusal> {
  const codeHash = hashToken(foldReference(code));
  const retry = retryOf(memberCaller(memberId), retryKey, "voucher", [codeHash]);
  return moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    const { tx, now } = books;
    const method = (await offeredMethods(platform, tx, "deposit")).find(
      ({ code }) => code === VOUCHER,
    );
    if (!method) return refuse("deposit_method_unknown").with(links.deposit);
    const amount = await lockVoucher(books, codeHash);
    if (isRefusal(amount)) return amount.with(links.support);
    const deposit = await admitDeposit(platform, books, method, { memberId, amount });
    if (isRefusal(deposit)) return deposit;

    await tx
      .updateTable("vouchers")
      .set({ depositId: deposit.id })
      .where("codeHash", "=", codeHash)
      .execute();
    const paid = await moveDeposit(platform, books, deposit, "pay", { receivedAt: now });
    return isRefusal(paid) ? paid : presentDeposit(paid);
  });
}

async function lockVoucher({ tx, now }: Books, codeHash: string): Promise<Money | Refusal> {
  const voucher = await tx
    .selectFrom("vouchers")
    .innerJoin("voucherBatches", "voucherBatches.id", "vouchers.batchId")
    .select(["depositId", "amount", "status", "expiresAt"])
    .where("codeHash", "=", codeHash)
    .forUpdate("vouchers")
    .executeTakeFirst();
  if (voucher?.status !== "active") return refuse("voucher_unknown");
  if (voucher.depositId) return refuse("voucher_used");
  return voucher.expiresAt <= now ? refuse("voucher_expired") : voucher.amount;
}
