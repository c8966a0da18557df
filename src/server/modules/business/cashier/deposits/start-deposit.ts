import type { Deposit } from "#contract/deposits";
import type { Money } from "#maths/money";
import {
  type Books,
  memberCaller,
  moveMoney,
  readAmount,
  retryOf,
  underWalletLock,
} from "#modules/base/ledger";
import { checkIdentity } from "#modules/people/identity";
import { checkAccepted, readMember } from "#modules/people/members";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { checkDepositSize, offeredMethods, readMethod } from "../methods.ts";
import { presentDeposit } from "../present-payments.ts";
import { askProvider, MANUAL, VOUCHER } from "../providers.ts";
import { links, refuse } from "../refusals.ts";
import { findDeposit, lockDeposit } from "../store.ts";
import type { DepositRow, MethodRow } from "../tables.ts";
import { checkProtection, insertDeposit, moveDeposit } from "./move-deposit.ts";

interface DepositRequest {
  memberId: bigint;
  method: string;
  amount: string;
  retryKey: string;
  siteUrl: string;
}

export async function startDeposit(
  platform: Platform,
  { memberId, method: code, retryKey, siteUrl, ...request }: DepositRequest,
): Promise<Deposit | Refusal> {
  const amount = readAmount(platform, request.amount, "amount");
  if (isRefusal(amount)) return amount;

  const retry = retryOf(memberCaller(memberId), retryKey, "deposit", [code, amount]);
  const started = await moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    const methods = await offeredMethods(platform, books.tx, "deposit");
    const method = methods.find((offered) => offered.code === code && offered.provider !== VOUCHER);
    if (!method) return refuse("deposit_method_unknown").with(links.deposit);
    const deposit = await admitDeposit(platform, books, method, { memberId, amount });
    return isRefusal(deposit) ? deposit : presentDeposit(deposit);
  });
  if (isRefusal(started)) return started;

  const deposit = (await findDeposit(platform.db, started.id)) as DepositRow;
  if (deposit.provider === MANUAL) return started;
  // A retry after the deposit has moved on must not lead to its page again.
  if (deposit.providerRequestId && deposit.status !== "pending") return presentDeposit(deposit);
  const opened = deposit.providerRequestId
    ? deposit
    : await openPayment(platform, deposit, siteUrl);
  return isRefusal(opened) ? opened : { ...started, payUrl: opened.payUrl, qrCode: opened.qrCode };
}

/** Records a new deposit if the method's limits and the player's own allow it. */
export async function admitDeposit(
  platform: Platform,
  books: Books,
  method: MethodRow,
  request: { memberId: bigint; amount: Money },
): Promise<DepositRow | Refusal> {
  const refusal =
    checkDepositSize(request.amount, method) ??
    (await checkProtection(platform, books, request)) ??
    (await checkIdentity(platform, books.tx, request.memberId, "deposit")) ??
    checkAccepted(platform, await readMember(books.tx, request.memberId));
  return refusal ?? insertDeposit(books, method, request);
}

async function openPayment(
  platform: Platform,
  deposit: DepositRow,
  siteUrl: string,
): Promise<DepositRow | Refusal> {
  const { publicId: reference, amount, memberId } = deposit;
  const notOpened = refuse("deposit_not_opened", { name: deposit.methodName });
  if (deposit.status !== "pending") return notOpened;

  const { channel } = await readMethod(platform.db, deposit.method);
  const payment = { reference, channel, amount, siteUrl, returnPath: `/m/payment/${reference}` };
  const opened = await askProvider(platform, deposit.provider, (provider) =>
    provider.openPayment(payment),
  );

  const payable = await underWalletLock(platform, memberId, async (books) => {
    const current = await lockDeposit(books, deposit);
    // Of two parallel tries, both are given the first page, so that only one can be paid.
    if (current.providerRequestId) return current;
    if (isRefusal(opened)) {
      // Nobody has a page to pay on, and a pending deposit would use up the player's limit.
      await moveDeposit(platform, books, current, "fail");
      return undefined;
    }
    const { requestId: providerRequestId, payUrl = null, qrCode = null } = opened;
    const way = { providerRequestId, payUrl, qrCode };
    await books.tx.updateTable("deposits").set(way).where("id", "=", deposit.id).execute();
    return { ...current, ...way };
  });
  return payable ?? notOpened;
}
