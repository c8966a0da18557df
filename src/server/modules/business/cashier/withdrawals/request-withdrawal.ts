import type { Withdrawal } from "#contract/withdrawals";
import { feeOn } from "#maths/fees";
import { type Money, ZERO } from "#maths/money";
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
import { announce } from "#platform/http/live-streams";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { OwnPayment } from "../deposits/own-deposits.ts";
import { offeredMethods } from "../methods.ts";
import { warningsAbout, wasPaidBefore } from "../player-facts.ts";
import { presentWithdrawal } from "../present-payments.ts";
import { links, refuse } from "../refusals.ts";
import { mayAutoApprove, netOf } from "../rules.ts";
import { cashierSettings } from "../settings.ts";
import { announcePayment, findWithdrawal, lockWithdrawal, newPaymentId } from "../store.ts";
import type { MethodRow, WithdrawalRow } from "../tables.ts";
import { choosePayer } from "./banks.ts";
import { findObstacles, isLastOfIt } from "./may-leave.ts";
import { holdOf, moveWithdrawal } from "./move-withdrawal.ts";
import {
  accountsOf,
  bestOf,
  isKept,
  labelOf,
  type NamedAccount,
  provePaymentPassword,
} from "./payout-accounts.ts";
import { readStanding, withdrawnSince } from "./read-standing.ts";
import { sendIfApproved } from "./send-payout.ts";
import { toWithdrawer } from "./tell-obstacles.ts";
import { releaseTurnover } from "./turnover.ts";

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
    const order = await judge(platform, books, { memberId, accountId, amount });
    const row = isRefusal(order) ? order : await hold(platform, books, order);
    return isRefusal(row) ? row : presentWithdrawal(platform, row);
  });
  if (!isRefusal(withdrawal)) await sendIfApproved(platform, withdrawal.id);
  return withdrawal;
}

interface Order {
  account: NamedAccount;
  method: MethodRow;
  amount: Money;
  fee: Money;
}

async function judge(
  platform: Platform,
  books: Books,
  { memberId, accountId, amount }: { memberId: bigint; accountId: string; amount: Money },
): Promise<Order | Refusal> {
  const standing = await readStanding(platform, books, memberId);
  const kept = (await accountsOf(platform, books.tx, memberId)).filter(isKept);
  const account = kept.find(({ id }) => String(id) === accountId);
  const methods = await offeredMethods(platform, books.tx, "withdrawal");
  const method = methods.find(({ code }) => code === account?.method);

  const leaving = {
    account: bestOf(account ? [account] : kept),
    ...(method && { method, amount }),
  };
  const [obstacle] = findObstacles("asking", standing, leaving);
  if (obstacle) return toWithdrawer(platform, standing, method)[obstacle];
  if (!account) return refuse("payout_account_not_found").with(links.accounts);
  if (!method) return refuse("withdrawal_method_unknown").with(links.accounts);
  return {
    account,
    method,
    amount,
    fee: isLastOfIt(standing, amount) ? ZERO : feeOn(amount, method),
  };
}

async function hold(
  platform: Platform,
  books: Books,
  { account, method, amount, fee }: Order,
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
      provider: await choosePayer(tx, method, account, netOf({ amount, fee })),
      channel: method.channel,
      amount,
      fee,
      status: "requested",
      createdAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const refusal = await placeHold(books, { reference: holdOf(row), memberId, amount });
  if (refusal) return refusal;
  const unstaked = await releaseTurnover(books, memberId, amount);
  if (unstaked > 0n)
    await tx.updateTable("withdrawals").set({ unstaked }).where("id", "=", row.id).execute();

  const event = { withdrawalId: row.publicId, memberId: String(memberId), amount: String(amount) };
  await publish(tx, "withdrawal.requested", event);
  await announcePayment(platform, tx, memberId);
  await announce(platform, tx, "staff", "restricted");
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
