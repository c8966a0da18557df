import type { Withdrawal } from "#contract/withdrawals";
import { feeOn } from "#maths/fees";
import type { Money } from "#maths/money";
import {
  type Books,
  memberCaller,
  moveMoney,
  placeHold,
  readAmount,
  retryOf,
} from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { readMember } from "#modules/people/members";
import { DAY, shifted } from "#platform/clock";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { OwnPayment } from "../deposits/own-deposits.ts";
import { offeredMethods } from "../methods.ts";
import { warningsAbout, wasPaidBefore } from "../player-facts.ts";
import { presentWithdrawal } from "../present-payments.ts";
import { links, refuse } from "../refusals.ts";
import { mayAutoApprove } from "../rules.ts";
import { cashierSettings } from "../settings.ts";
import { announcePayment, findWithdrawal, lockWithdrawal, newPaymentId } from "../store.ts";
import type { MethodRow, WithdrawalRow } from "../tables.ts";
import { holdOf, moveWithdrawal } from "./move-withdrawal.ts";
import { isKept, labelOf, type NamedAccount, provePaymentPassword } from "./payout-accounts.ts";
import { sendIfApproved } from "./send-payout.ts";
import {
  checkWithdrawable,
  readStanding,
  type Standing,
  withdrawnSince,
} from "./withdrawal-conditions.ts";

interface WithdrawalRequest {
  memberId: bigint;
  accountId: string;
  amount: string;
  paymentPassword: string;
  retryKey: string;
}

export async function requestWithdrawal(
  platform: Platform,
  { memberId, accountId, paymentPassword, retryKey, ...request }: WithdrawalRequest,
): Promise<Withdrawal | Refusal> {
  const amount = readAmount(platform, request.amount, "amount");
  if (isRefusal(amount)) return amount;
  const wrong = await provePaymentPassword(platform, memberId, paymentPassword);
  if (wrong) return wrong;

  const retry = retryOf(memberCaller(memberId), retryKey, "withdraw", [accountId, amount]);
  const withdrawal = await moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    const standing = await readStanding(platform, books, memberId);
    if (standing.blockers[0]) return standing.blockers[0];
    const account = standing.accounts.find((own) => isKept(own) && String(own.id) === accountId);
    if (!account) return refuse("payout_account_not_found").with(links.accounts);
    const methods = await offeredMethods(platform, books.tx, "withdrawal");
    const method = methods.find(({ code }) => code === account.method);
    if (!method) return refuse("withdrawal_method_unknown").with(links.accounts);

    const row =
      checkAmount(amount, method, standing) ??
      (await hold(platform, books, account, method, amount));
    return isRefusal(row) ? row : presentWithdrawal(platform, row);
  });
  if (!isRefusal(withdrawal)) await sendIfApproved(platform, withdrawal.id);
  return withdrawal;
}

function checkAmount(
  amount: Money,
  { minimum, maximum }: MethodRow,
  standing: Standing,
): Refusal | undefined {
  if (amount < minimum) return refuse("withdrawal_below_minimum", { limit: minimum });
  if (amount > maximum) return refuse("withdrawal_above_maximum", { limit: maximum });
  return checkWithdrawable(amount, standing);
}

async function hold(
  platform: Platform,
  books: Books,
  account: NamedAccount,
  method: MethodRow,
  amount: Money,
): Promise<WithdrawalRow | Refusal> {
  const { tx, now } = books;
  const { memberId } = account;
  const row = await tx
    .insertInto("withdrawals")
    .values({
      publicId: newPaymentId(),
      memberId,
      accountId: account.id,
      destination: labelOf(account),
      method: method.code,
      methodName: method.name,
      provider: method.provider,
      channel: method.channel,
      amount,
      fee: feeOn(amount, method),
      status: "requested",
      createdAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const refusal = await placeHold(books, { reference: holdOf(row), memberId, amount });
  if (refusal) return refusal;

  const event = { withdrawalId: row.publicId, memberId: String(memberId), amount: String(amount) };
  await publish(tx, "withdrawal.requested", event);
  await announcePayment(platform, tx, memberId);
  if (!(await passesRules(platform, books, row))) return row;
  return moveWithdrawal(platform, books, row, "approve", { approvedBy: "auto-approval" });
}

async function passesRules(
  platform: Platform,
  { tx, now }: Books,
  row: WithdrawalRow,
): Promise<boolean> {
  const member = await readMember(tx, row.memberId);
  return mayAutoApprove(settingsOf(platform, cashierSettings), {
    recentTotal: (await withdrawnSince(tx, member.id, shifted(now, -DAY))).total,
    memberDays: (now.getTime() - member.createdAt.getTime()) / DAY,
    isKnownAccount: await wasPaidBefore(tx, row),
    hasWarnings: (await warningsAbout(platform, tx, member, row)).length > 0,
  });
}

export async function cancelWithdrawal(
  platform: Platform,
  { memberId, id, retryKey }: OwnPayment & { retryKey: string },
): Promise<Withdrawal | Refusal> {
  const found = await findWithdrawal(platform.db, id);
  if (found?.memberId !== memberId) return refuse("withdrawal_not_found");
  const retry = retryOf(memberCaller(memberId), retryKey, "cancel withdrawal", [id]);
  return moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    const current = await lockWithdrawal(books, found);
    if (!presentWithdrawal(platform, current).canCancel) {
      return refuse("withdrawal_not_cancellable").with(links.support);
    }
    const cancelled = await moveWithdrawal(platform, books, current, "cancel");
    return isRefusal(cancelled) ? cancelled : presentWithdrawal(platform, cancelled);
  });
}
