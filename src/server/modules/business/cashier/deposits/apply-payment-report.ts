import type { DepositStatus, HoldReason } from "#contract/deposits";
import { type Books, moveMoney, retryOf } from "#modules/base/ledger";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { recordDifference } from "../differences.ts";
import { readMethod } from "../methods.ts";
import { askProvider, type PaymentReport } from "../providers.ts";
import { refuse } from "../refusals.ts";
import { findDeposit, lockDeposit } from "../store.ts";
import type { DepositRow } from "../tables.ts";
import { checkProtection, insertDeposit, moveDeposit, withAmount } from "./move-deposit.ts";

/** Reads a payment back from its provider, and books what that says. */
export async function checkPayment(
  platform: Platform,
  providerName: string,
  requestId: string,
  paymentId?: string,
): Promise<Refusal | undefined> {
  const report = await askProvider(platform, providerName, (provider) =>
    provider.readPayment(requestId, paymentId),
  );
  if (!report || isRefusal(report)) return report;
  await applyPaymentReport(platform, report);
  return undefined;
}

/** Reports may come twice, in parallel or out of order. Money that arrived is never left unrecorded. */
export async function applyPaymentReport(
  platform: Platform,
  report: PaymentReport,
): Promise<{ status: DepositStatus } | Refusal> {
  const { provider, reference, providerId, amount, result } = report;
  const found = await findDeposit(platform.db, reference);
  if (found?.provider !== provider) {
    const unknown = { provider, reference, direction: "deposit", kind: "unknown_here" } as const;
    if (result === "pay") await recordDifference(platform, { ...unknown, theirs: amount });
    return refuse("deposit_not_found");
  }
  if (result === "wait") return { status: found.status };

  // A provider may report one payment as failed and later as paid, so each result has its own key.
  const retry = retryOf(`gateway:${provider}`, `${providerId} ${result}`, "payment", [reference]);
  return moveMoney(platform, { memberIds: [found.memberId], retry }, async (books) => {
    const deposit = await lockDeposit(books, found);
    const moved =
      result === "pay"
        ? await receive(platform, books, deposit, report)
        : await moveDeposit(platform, books, deposit, result);
    return { status: isRefusal(moved) ? deposit.status : moved.status };
  });
}

async function receive(
  platform: Platform,
  books: Books,
  asked: DepositRow,
  report: PaymentReport,
): Promise<DepositRow | Refusal> {
  const { memberId, publicId } = asked;
  const { amount, providerId } = report;
  // A second payment gets a row of its own, so that each row is one movement of money.
  const deposit = asked.providerPaymentId
    ? await insertDeposit(books, await readMethod(books.tx, asked.method), {
        memberId,
        amount,
        repeats: publicId,
      })
    : await withAmount(books, asked, amount);
  const holdReason = await reasonToHold(platform, books, deposit, report);
  const arrival = { holdReason, providerPaymentId: providerId, receivedAt: books.now };
  return moveDeposit(platform, books, deposit, holdReason ? "hold" : "pay", arrival);
}

async function reasonToHold(
  platform: Platform,
  books: Books,
  deposit: DepositRow,
  { currency }: PaymentReport,
): Promise<HoldReason | null> {
  if (currency !== platform.config.currency) return "wrong_currency";
  if (deposit.repeats) return "second_payment";
  if (deposit.amount !== deposit.askedAmount) return "wrong_amount";
  return (await checkProtection(platform, books, deposit)) ? "protection" : null;
}
