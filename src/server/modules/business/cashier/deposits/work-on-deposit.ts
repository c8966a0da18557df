import type { DepositAction } from "#contract/admin/payments";
import type { DepositStatus } from "#contract/deposits";
import { showMoney } from "#maths/currency";
import { fill } from "#maths/phrases";
import { approve, lapse } from "#modules/base/approvals";
import {
  type Books,
  moveMoney,
  type Retry,
  readAmount,
  retryOf,
  staffCaller,
} from "#modules/base/ledger";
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
import { NOTES } from "../phrases.ts";
import { refuse } from "../refusals.ts";
import { DEPOSITS_FOR_STAFF, readReference } from "../rules.ts";
import { creditingByHand } from "../second-person.ts";
import { linkLines } from "../statements/lines.ts";
import { announcePayment, findDeposit, lockDeposit } from "../store.ts";
import type { DepositRow } from "../tables.ts";
import { checkProtection, type DepositChanges, moveDeposit, withAmount } from "./move-deposit.ts";

interface Desk {
  platform: Platform;
  books: Books;
  cashier: Cashier;
}

type Outcome = Promise<DepositRow | Refusal>;

type Decision = DepositAction & { reason?: string };

export function workOnDeposit(
  platform: Platform,
  cashier: Cashier,
  { id, retryKey }: { id: string; retryKey: string },
  request: DepositAction,
): Promise<{ status: DepositStatus } | Refusal> {
  const retry = retryOf(staffCaller(cashier.username), retryKey, "work on deposit", [id, request]);
  return decideDeposit(platform, cashier, { id, retry }, async () => request);
}

/** Every act of staff on a deposit. `decide` is asked once the deposit is locked. */
export async function decideDeposit(
  platform: Platform,
  cashier: Cashier,
  { id, retry }: { id: string; retry: Retry },
  decide: (books: Books, deposit: DepositRow) => Promise<Decision | Refusal>,
): Promise<{ status: DepositStatus } | Refusal> {
  const found = await findDeposit(platform.db, id);
  if (!found) return refuse("deposit_not_found");

  return moveMoney(platform, { memberIds: [found.memberId], retry }, async (books) => {
    const deposit = await lockDeposit(books, found);
    const { status } = deposit;
    if (!DEPOSITS_FOR_STAFF.includes(status)) return refuse("payment_moved_on", { status });
    const request = await decide(books, deposit);
    if (isRefusal(request)) return request;
    const after = await act({ platform, books, cashier }, deposit, request);
    if (isRefusal(after)) return after;
    if (!DEPOSITS_FOR_STAFF.includes(after.status))
      await lapse(books.tx, creditingByHand, after.id);
    if (status === "review" && request.action === "credit") await linkLines(books.tx, after.id);
    await recordWork(books, cashier, { ...request, action: `deposit.${request.action}` }, [
      deposit,
      after,
    ]);
    return { status: after.status };
  });
}

async function act(desk: Desk, deposit: DepositRow, request: DepositAction): Outcome {
  const { platform, books, cashier } = desk;
  const closedBy = cashier.username;
  if (request.action === "release") {
    return checkMayRelease(cashier, deposit) ?? update(desk, deposit, { claimedBy: null });
  }
  const claimed = checkUnclaimed(cashier, deposit);
  if (claimed) return claimed;

  switch (request.action) {
    case "claim":
      return update(desk, deposit, { claimedBy: cashier.username });
    case "reject": {
      // A first approval may have taken the reference, which its true owner still needs.
      const changes = { closedBy, note: request.reason, closingReference: null, receivedAt: null };
      return moveDeposit(platform, books, deposit, "reject", changes);
    }
    case "credit":
      return deposit.status === "held"
        ? creditHeld(desk, deposit)
        : creditTransfer(desk, deposit, request);
    case "return": {
      const reference = checkOwnClaim(cashier, deposit) ?? readReference(request.reference);
      if (isRefusal(reference)) return reference;
      // A transfer keeps the reference that it arrived with, so that it cannot be claimed again.
      const closingReference = deposit.closingReference ?? reference;
      const note = fill(NOTES.sentBack, { reference });
      return moveDeposit(platform, books, deposit, "return", { closedBy, closingReference, note });
    }
  }
}

async function update(
  { platform, books }: Desk,
  { id, memberId }: DepositRow,
  changes: DepositChanges,
): Outcome {
  await announcePayment(platform, books.tx, memberId);
  return books.tx
    .updateTable("deposits")
    .set(changes)
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function creditHeld(desk: Desk, deposit: DepositRow): Outcome {
  if (deposit.holdReason === "wrong_currency") {
    return refuse("payment_cannot_be_credited", { cause: "it is in another currency" });
  }
  if (await checkProtection(desk.platform, desk.books, deposit)) {
    return refuse("payment_cannot_be_credited", {
      cause: "the player's limit, break or standing forbids it",
    });
  }
  return credit(desk, deposit, {});
}

async function creditTransfer(
  desk: Desk,
  submitted: DepositRow,
  request: { reference?: string; amount?: string },
): Outcome {
  const { platform, books } = desk;
  const amount = readAmount(platform, request.amount ?? "", "amount");
  if (isRefusal(amount)) return amount;
  const closingReference = await readUnusedReference(
    books,
    "deposits",
    submitted,
    request.reference,
  );
  if (isRefusal(closingReference)) return closingReference;

  // An approval is for one amount, so a changed amount starts again.
  const approvedBy = amount === submitted.amount ? submitted.approvedBy : null;
  const deposit = { ...(await withAmount(books, submitted, amount)), approvedBy };
  const shown = (money: bigint): string => showMoney(money, platform.config.currency);
  const note =
    amount === submitted.amount
      ? submitted.note
      : fill(NOTES.otherAmount, { received: shown(amount), stated: shown(submitted.amount) });
  const arrival = { closingReference, receivedAt: books.now, approvedBy, note };
  if (!(await checkProtection(platform, books, deposit))) return credit(desk, deposit, arrival);
  return moveDeposit(platform, books, deposit, "hold", { ...arrival, holdReason: "protection" });
}

async function credit(desk: Desk, deposit: DepositRow, changes: DepositChanges): Outcome {
  const { platform, books, cashier } = desk;
  const { id: subjectId, memberId, amount, fee } = deposit;
  const act = { subjectId, memberId, amount };
  const verdict = await approve(platform, books.tx, cashier, creditingByHand, act);
  if (isRefusal(verdict)) return verdict;
  if (verdict === "waiting") {
    const firstApproval = { amount, fee, approvedBy: cashier.username, claimedBy: null };
    return update(desk, deposit, { ...changes, ...firstApproval });
  }
  return moveDeposit(platform, books, deposit, "pay", { ...changes, closedBy: cashier.username });
}
