import type { Updateable } from "kysely";
import { showMoney } from "#maths/currency";
import { fill } from "#maths/phrases";
import { lapse } from "#modules/base/approvals";
import { type Books, closeHold } from "#modules/base/ledger";
import { sendInboxMessage } from "#modules/people/inbox";
import type { Tables } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { NOTES, WITHDRAWAL_OUTCOMES } from "../phrases.ts";
import { refuse } from "../refusals.ts";
import { netOf, OPEN_WITHDRAWALS, type WithdrawalEvent, withdrawalMoves } from "../rules.ts";
import { closingPayout, payingOut } from "../second-person.ts";
import { announcePayment } from "../store.ts";
import type { WithdrawalRow } from "../tables.ts";
import { requireTurnover } from "./turnover.ts";

type WithdrawalChanges = Updateable<Tables["withdrawals"]>;
export type Step = [WithdrawalEvent, WithdrawalChanges];

export function holdOf({ id }: WithdrawalRow): string {
  return `withdrawal:${id}`;
}

/** Every change of status, with the money that goes with it. The row must be locked. */
export async function moveWithdrawal(
  platform: Platform,
  books: Books,
  withdrawal: WithdrawalRow,
  event: WithdrawalEvent,
  changes: WithdrawalChanges = {},
): Promise<WithdrawalRow | Refusal> {
  const { tx, now } = books;
  const status = withdrawalMoves[withdrawal.status][event];
  if (!status) return refuse("payment_moved_on", { status: withdrawal.status });

  const moved = await tx
    .updateTable("withdrawals")
    .set({
      ...changes,
      status,
      paidAt: status === "paid" ? now : withdrawal.paidAt,
      reversedAt: status === "reversed" ? now : null,
    })
    .where("id", "=", withdrawal.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const refusal = await book(books, moved);
  if (refusal) return refusal;
  if (withdrawal.status === "escalated") await lapse(tx, payingOut, withdrawal.id);
  if (withdrawal.status === "sending" && status !== "sending")
    await lapse(tx, closingPayout, withdrawal.id);
  const hasComeBack = status !== "paid" && !OPEN_WITHDRAWALS.includes(status);
  if (hasComeBack) await requireTurnover(books, moved.memberId, moved.unstaked);
  await publishEnding(books, moved);
  await tellOutcome(platform, books, moved);
  await announcePayment(platform, tx, moved.memberId);
  return moved;
}

async function book(books: Books, withdrawal: WithdrawalRow): Promise<Refusal | undefined> {
  const { status, memberId, amount, fee, paidAt } = withdrawal;
  const reference = holdOf(withdrawal);
  if (OPEN_WITHDRAWALS.includes(status)) return undefined;
  if (status === "paid") return closeHold(books, reference, "settled", fee);
  if (!paidAt) return closeHold(books, reference, "released");
  return books.post({
    kind: "withdrawal_reversed",
    reference,
    lines: [
      { account: "payments", amount: -netOf(withdrawal) },
      { account: "fees", amount: -fee },
      { account: "cash", memberId, amount },
    ],
  });
}

async function publishEnding({ tx, now }: Books, withdrawal: WithdrawalRow): Promise<void> {
  const { status, publicId: withdrawalId, paidAt } = withdrawal;
  if (OPEN_WITHDRAWALS.includes(status)) return;
  const undone = paidAt ? "reversed" : "released";
  const outcome = status === "paid" ? status : undone;
  await publish(tx, "withdrawal.ended", { withdrawalId, outcome, at: now.toISOString() });
}

async function tellOutcome(
  platform: Platform,
  { tx }: Books,
  withdrawal: WithdrawalRow,
): Promise<void> {
  const { status, memberId, amount, destination, note, publicId } = withdrawal;
  if (!(status in WITHDRAWAL_OUTCOMES)) return;
  const outcome = WITHDRAWAL_OUTCOMES[status as keyof typeof WITHDRAWAL_OUTCOMES];
  await sendInboxMessage(platform, tx, memberId, {
    title: fill(outcome, { amount: showMoney(amount, platform.config.currency) }),
    body: fill(NOTES.withdrawal, { destination, reference: publicId }),
    note,
  });
}
