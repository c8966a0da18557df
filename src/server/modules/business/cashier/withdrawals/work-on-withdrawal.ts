import type { WithdrawalAction } from "#contract/admin/payments";
import type { WithdrawalStatus } from "#contract/withdrawals";
import { money } from "#maths/money";
import { approve } from "#modules/base/approvals";
import { type Books, moveMoney, retryOf, staffCaller } from "#modules/base/ledger";
import { DAY, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import {
  type Cashier,
  checkMayRelease,
  checkOwnClaim,
  checkUnclaimed,
  readUnusedReference,
  recordWork,
} from "../desk.ts";
import { MANUAL } from "../providers.ts";
import { refuse } from "../refusals.ts";
import { withdrawalMoves } from "../rules.ts";
import { payingOut } from "../second-person.ts";
import { findWithdrawal, lockWithdrawal } from "../store.ts";
import type { WithdrawalRow } from "../tables.ts";
import { readClosing, stepInDoubt } from "./close-payout.ts";
import { moveWithdrawal, type Step } from "./move-withdrawal.ts";
import { withdrawnSince } from "./read-standing.ts";
import { checkPayable, checkPayout, sendIfApproved } from "./send-payout.ts";

export async function workOnWithdrawal(
  platform: Platform,
  cashier: Cashier,
  payment: { id: string; retryKey: string },
  request: WithdrawalAction,
): Promise<{ status: WithdrawalStatus } | Refusal> {
  const outcome = await decideWithdrawal(platform, cashier, payment, request);
  if (!isRefusal(outcome)) await sendIfApproved(platform, payment.id);
  return outcome;
}

/** Leaves the sending of an approved one to the caller. */
export async function decideWithdrawal(
  platform: Platform,
  cashier: Cashier,
  { id, retryKey }: { id: string; retryKey: string },
  request: WithdrawalAction,
): Promise<{ status: WithdrawalStatus } | Refusal> {
  const found = await findWithdrawal(platform.db, id);
  if (!found) return refuse("withdrawal_not_found");
  const retry = retryOf(staffCaller(cashier.username), retryKey, "work on withdrawal", [
    id,
    request,
  ]);

  // The provider has the last word, if it has found one since the proposal.
  if (await readClosing(platform.db, found)) await checkPayout(platform, id);

  return moveMoney(platform, { memberIds: [found.memberId], retry }, async (books) => {
    const before = await lockWithdrawal(books, found);
    const step = await chooseStep(platform, books, cashier, before, request);
    const after = isRefusal(step) ? step : await moveWithdrawal(platform, books, before, ...step);
    if (isRefusal(after)) return after;
    await recordWork(books, cashier, { ...request, action: `withdrawal.${request.action}` }, [
      before,
      after,
    ]);
    return { status: after.status };
  });
}

async function chooseStep(
  platform: Platform,
  books: Books,
  cashier: Cashier,
  withdrawal: WithdrawalRow,
  request: WithdrawalAction,
): Promise<Step | Refusal> {
  const closedBy = cashier.username;
  if (request.action === "reject") return ["reject", { closedBy, note: request.reason }];
  if (request.action === "approve") {
    return (
      (await checkPayable(platform, books, withdrawal)) ??
      approval(platform, books, cashier, withdrawal)
    );
  }
  if (withdrawal.provider !== MANUAL)
    return stepInDoubt(platform, books, cashier, withdrawal, request);
  return stepByHand(platform, books, cashier, withdrawal, request);
}

async function stepByHand(
  platform: Platform,
  books: Books,
  cashier: Cashier,
  withdrawal: WithdrawalRow,
  request: Exclude<WithdrawalAction, { action: "approve" | "reject" }>,
): Promise<Step | Refusal> {
  const closedBy = cashier.username;
  switch (request.action) {
    case "claim": {
      const refusal =
        checkUnclaimed(cashier, withdrawal) ?? (await checkPayable(platform, books, withdrawal));
      return refusal ?? ["send", { claimedBy: cashier.username }];
    }
    case "release":
      return checkMayRelease(cashier, withdrawal) ?? ["release", { claimedBy: null }];
    case "fail":
      return (
        checkOwnClaim(cashier, withdrawal) ?? [
          "fail",
          { closedBy, claimedBy: null, note: request.reason },
        ]
      );
    case "confirm": {
      const closingReference =
        checkOwnClaim(cashier, withdrawal) ??
        (await readUnusedReference(books, "withdrawals", withdrawal, request.reference));
      return isRefusal(closingReference)
        ? closingReference
        : ["confirm", { closedBy, claimedBy: null, closingReference }];
    }
    case "reverse":
      if (!cashier.may("payments.manage")) return refuse("payment_needs_manager");
      if (withdrawal.status !== "paid") {
        return refuse("payment_moved_on", { status: withdrawal.status });
      }
      return ["reverse", { note: request.reason }];
  }
}

async function approval(
  platform: Platform,
  { tx }: Books,
  cashier: Cashier,
  { id, status, memberId, amount, createdAt }: WithdrawalRow,
): Promise<Step | Refusal> {
  if (!withdrawalMoves[status].approve) return refuse("payment_moved_on", { status });
  const { total } = await withdrawnSince(tx, memberId, shifted(createdAt, -DAY));
  const act = { subjectId: id, memberId, amount, countsWith: money(total - amount) };
  const verdict = await approve(platform, tx, cashier, payingOut, act);
  if (isRefusal(verdict)) return verdict;
  return verdict === "waiting"
    ? ["escalate", { firstApprovedBy: cashier.username }]
    : ["approve", { approvedBy: cashier.username }];
}
