import type { PayoutClosing, WithdrawalAction, WithdrawalItem } from "#contract/admin/payments";
import { confirm, discard, findWaiting, propose } from "#modules/base/approvals";
import type { Books } from "#modules/base/ledger";
import { DAY, shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { type Cashier, readUnusedReference } from "../desk.ts";
import { MANUAL, providersOf } from "../providers.ts";
import { refuse } from "../refusals.ts";
import { closingPayout } from "../second-person.ts";
import type { WithdrawalRow } from "../tables.ts";
import type { Step } from "./move-withdrawal.ts";

const LONGEST_USUAL_WAIT = DAY;

/** A payout is in doubt when nothing says that its provider will ever report the outcome. */
export function doubtOf(
  platform: Platform,
  row: WithdrawalRow,
): Pick<WithdrawalItem, "isInDoubt" | "providerAnswer"> {
  const isWithProvider = row.status === "sending" && row.provider !== MANUAL;
  if (!isWithProvider) return { isInDoubt: false, providerAnswer: row.providerAnswer };
  const providerAnswer = row.providerAnswer ?? silenceOf(platform, row);
  return { isInDoubt: providerAnswer !== null, providerAnswer };
}

function silenceOf(platform: Platform, { provider, sentAt }: WithdrawalRow): string | null {
  if (!providersOf(platform).has(provider)) return "The provider is no longer connected.";
  const isOverdue = sentAt && sentAt < shifted(platform.clock.now(), -LONGEST_USUAL_WAIT);
  return isOverdue ? "The provider has given no outcome for a day." : null;
}

export async function readClosing(
  db: Sql,
  { id }: WithdrawalRow,
): Promise<{ proposal: PayoutClosing; by: string } | null> {
  const waiting = await findWaiting(db, closingPayout, id);
  return waiting ? { proposal: waiting.details, by: waiting.proposedBy } : null;
}

/** Two people must say the same of it. Saying something else replaces the proposal. */
export async function stepInDoubt(
  platform: Platform,
  books: Books,
  cashier: Cashier,
  withdrawal: WithdrawalRow,
  request: WithdrawalAction,
): Promise<Step | Refusal> {
  const { tx } = books;
  const { id: subjectId, memberId, amount, status } = withdrawal;
  if (request.action === "claim" || request.action === "reverse")
    return refuse("payment_not_by_hand");
  if (status !== "sending") return refuse("payment_moved_on", { status });
  if (request.action === "release") {
    const discarded = await discard(tx, cashier, closingPayout, { ...request, subjectId });
    return isRefusal(discarded) ? discarded : ["wait", {}];
  }
  if (!doubtOf(platform, withdrawal).isInDoubt) return refuse("payment_not_by_hand");

  const closing = await closingOf(books, withdrawal, request);
  if (isRefusal(closing)) return closing;
  const waiting = await readClosing(tx, withdrawal);
  if (!agrees(waiting?.proposal, closing)) {
    await propose(platform, tx, cashier, closingPayout, {
      subjectId,
      memberId,
      amount,
      details: closing,
    });
    return ["wait", {}];
  }
  const proposal = await confirm(tx, cashier, closingPayout, { subjectId });
  if (isRefusal(proposal)) return proposal;
  const closedBy = cashier.username;
  return closing.action === "confirm"
    ? ["confirm", { closedBy, closingReference: closing.reference }]
    : ["fail", { closedBy, note: closing.reason }];
}

async function closingOf(
  books: Books,
  withdrawal: WithdrawalRow,
  request: WithdrawalAction,
): Promise<PayoutClosing | Refusal> {
  if (request.action === "fail") return request;
  if (request.action !== "confirm") return refuse("payment_not_by_hand");
  const reference = await readUnusedReference(books, "withdrawals", withdrawal, request.reference);
  return isRefusal(reference) ? reference : { action: "confirm", reference };
}

function agrees(first: PayoutClosing | undefined, second: PayoutClosing): boolean {
  if (first?.action === "confirm" && second.action === "confirm")
    return first.reference === second.reference;
  return first?.action === second.action;
}
