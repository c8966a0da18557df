import type { DepositStatus } from "#contract/deposits";
import { type Books, moveMoney, retryOf } from "#modules/ledger";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import type { PaymentReport } from "./gateway.ts";
import { refuse } from "./refusals.ts";
import { depositMoves } from "./rules.ts";
import { type DepositRow, findDeposit } from "./store.ts";

/** The only path that credits a deposit. Reports may come twice, in parallel or out of order. */
export async function applyPaymentReport(
  platform: Platform,
  report: PaymentReport,
): Promise<{ status: DepositStatus } | Refusal> {
  const { method, reference, providerId, amount, result } = report;
  const deposit = await findDeposit(platform.db, reference);
  if (deposit?.method !== method) return refuse("deposit_not_found");
  if (amount !== deposit.amount) {
    return refuse("payment_amount_differs", { paid: amount, expected: deposit.amount });
  }

  // A provider may report one payment as failed and later as paid, so each result has its own key.
  const key = `${providerId} ${result}`;
  const retry = retryOf(`gateway:${method}`, key, "payment", [reference, amount]);
  return moveMoney(platform, { memberIds: [deposit.memberId], retry }, async (books) => ({
    status: await moveDeposit(books, deposit, result),
  }));
}

async function moveDeposit(
  books: Books,
  { id, publicId, memberId, amount }: DepositRow,
  event: PaymentReport["result"],
): Promise<DepositStatus> {
  const { tx, now } = books;
  const current = await tx
    .selectFrom("deposits")
    .select("status")
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirstOrThrow();
  const status = depositMoves[current.status][event];
  if (!status) return current.status;

  const paidAt = status === "paid" ? now : null;
  await tx.updateTable("deposits").set({ status, paidAt }).where("id", "=", id).execute();
  if (status === "paid") {
    await publish(tx, "deposit.paid", {
      depositId: publicId,
      memberId: String(memberId),
      amount: String(amount),
      at: now.toISOString(),
    });
    books.postCovered({
      kind: "deposit",
      reference: `deposit:${id}`,
      lines: [
        { account: "payments", amount: -amount },
        { account: "cash", memberId, amount },
      ],
    });
  }
  return status;
}
