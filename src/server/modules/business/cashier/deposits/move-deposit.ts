import type { Insertable, Updateable } from "kysely";
import { showMoney } from "#maths/currency";
import { feeOn } from "#maths/fees";
import type { Money } from "#maths/money";
import { fill, type Phrase } from "#maths/phrases";
import type { Books } from "#modules/base/ledger";
import { sendInboxMessage } from "#modules/people/inbox";
import { checkDeposit } from "#modules/people/protection";
import { MINUTE, shifted } from "#platform/clock";
import type { Sql, Tables } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { readMethod } from "../methods.ts";
import { DEPOSIT_OUTCOMES, NOTES } from "../phrases.ts";
import { MANUAL } from "../providers.ts";
import { refuse } from "../refusals.ts";
import { type DepositEvent, depositMoves, netOf } from "../rules.ts";
import { announcePayment, newPaymentId, totalAmount } from "../store.ts";
import type { DepositRow, MethodRow } from "../tables.ts";
import { requireTurnover } from "../withdrawals/turnover.ts";

const TIME_TO_PAY = 30 * MINUTE;
const TIME_TO_TRANSFER = 120 * MINUTE;

export type DepositChanges = Updateable<Tables["deposits"]>;

export function insertDeposit(
  { tx, now }: Books,
  method: MethodRow,
  given: Pick<Insertable<Tables["deposits"]>, "memberId" | "amount" | "repeats">,
): Promise<DepositRow> {
  return tx
    .insertInto("deposits")
    .values({
      ...given,
      publicId: newPaymentId(),
      method: method.code,
      methodName: method.name,
      provider: method.provider,
      payee: method.payee,
      askedAmount: given.amount,
      fee: feeOn(given.amount, method),
      status: "pending",
      createdAt: now,
      expiresAt: shifted(now, method.provider === MANUAL ? TIME_TO_TRANSFER : TIME_TO_PAY),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The deposit with the amount that really arrived, and the fee on that. */
export async function withAmount(
  { tx }: Books,
  deposit: DepositRow,
  amount: Money,
): Promise<DepositRow> {
  if (amount === deposit.amount) return deposit;
  return { ...deposit, amount, fee: feeOn(amount, await readMethod(tx, deposit.method)) };
}

/** Whether the player's limits and breaks allow a deposit, which is new if it has no id. */
export function checkProtection(
  platform: Platform,
  { tx, now }: Books,
  {
    memberId,
    amount,
    id = 0n,
    status,
  }: Pick<DepositRow, "memberId" | "amount"> & Partial<DepositRow>,
): Promise<Refusal | undefined> {
  // One that is still open was given its room when it began, so others that are open cannot take it.
  const hasRoom = status === "pending" || status === "review";

  const depositedSince = (start: Date): Promise<Money> =>
    sumDepositsSince(tx, memberId, start, { exceptId: id, paidOnly: hasRoom });
  return checkDeposit(platform, tx, { memberId, amount, now, depositedSince });
}

/** What uses up a deposit limit: deposits and transfers from a moment on, and deposits still open. */
export async function sumDepositsSince(
  db: Sql,
  memberId: bigint,
  start: Date,
  { exceptId = 0n, paidOnly = false } = {},
): Promise<Money> {
  const received = db
    .selectFrom("memberTransfers")
    .select("amount")
    .where("receiverId", "=", memberId)
    .where("createdAt", ">=", start);
  const deposited = db
    .selectFrom("deposits")
    .select("amount")
    .where("memberId", "=", memberId)
    .where("id", "<>", exceptId)
    .where((where) => {
      const isPaid = where("paidAt", ">=", start);
      return paidOnly ? isPaid : isPaid.or("status", "in", ["pending", "review"]);
    });
  const { total } = await db
    .selectFrom(deposited.unionAll(received).as("incoming"))
    .select(totalAmount)
    .executeTakeFirstOrThrow();
  return total;
}

/** Every change of status, and so the only path that credits a deposit. The row must be locked. */
export async function moveDeposit(
  platform: Platform,
  books: Books,
  deposit: DepositRow,
  event: DepositEvent,
  changes: DepositChanges = {},
): Promise<DepositRow | Refusal> {
  const { tx, now } = books;
  const status = depositMoves[deposit.status][event];
  if (!status) return refuse("payment_moved_on", { status: deposit.status });

  const { amount, fee } = deposit;
  const moved = await tx
    .updateTable("deposits")
    .set({
      ...changes,
      amount,
      fee,
      status,
      claimedBy: null,
      paidAt: status === "paid" ? now : null,
    })
    .where("id", "=", deposit.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (status === "paid") await credit(books, moved);
  const message = messageAbout(moved, showMoney(amount, platform.config.currency));
  if (message) await sendInboxMessage(platform, tx, moved.memberId, message);
  await announcePayment(platform, tx, moved.memberId);
  return moved;
}

async function credit(books: Books, deposit: DepositRow): Promise<void> {
  const { id, publicId, memberId, amount, fee } = deposit;
  books.postCovered({
    kind: "deposit",
    reference: `deposit:${id}`,
    lines: [
      { account: "payments", amount: -amount },
      { account: "fees", amount: fee },
      { account: "cash", memberId, amount: netOf(deposit) },
    ],
  });
  await requireTurnover(books, memberId, netOf(deposit));
  await publish(books.tx, "deposit.paid", {
    depositId: publicId,
    memberId: String(memberId),
    amount: String(amount),
    at: books.now.toISOString(),
  });
}

/** Only what happens while the player is away from the page is worth a message. */
function messageAbout(
  { status, closedBy, note, publicId }: DepositRow,
  amount: string,
): { title: Phrase; body: Phrase; note: string | null } | undefined {
  if (status !== "held" && !closedBy) return undefined;
  if (!(status in DEPOSIT_OUTCOMES)) return undefined;
  const title = fill(DEPOSIT_OUTCOMES[status as keyof typeof DEPOSIT_OUTCOMES], { amount });
  return { title, body: fill(NOTES.deposit, { reference: publicId }), note };
}
