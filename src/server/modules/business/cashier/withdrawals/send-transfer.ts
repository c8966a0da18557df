import type { Generated } from "kysely";
import { showMoney } from "#maths/currency";
import { type Money, toDecimal } from "#maths/money";
import { fill } from "#maths/phrases";
import { type Books, memberCaller, moveMoney, readAmount, retryOf } from "#modules/base/ledger";
import { checkIdentity } from "#modules/people/identity";
import { sendInboxMessage } from "#modules/people/inbox";
import { readMember } from "#modules/people/members";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { checkProtection } from "../deposits/move-deposit.ts";
import { TRANSFER_RECEIVED } from "../phrases.ts";
import { refuse } from "../refusals.ts";
import { findObstacles } from "./may-leave.ts";
import { provePaymentPassword } from "./payout-accounts.ts";
import { readStanding } from "./read-standing.ts";
import { toSender } from "./tell-obstacles.ts";
import { releaseTurnover, requireTurnover } from "./turnover.ts";

declare module "#platform/database/sql" {
  interface Tables {
    memberTransfers: Transfer & { id: Generated<bigint>; createdAt: Date };
  }
}

interface Transfer {
  senderId: bigint;
  receiverId: bigint;
  amount: Money;
}

interface TransferRequest extends Omit<Transfer, "amount"> {
  amount: string;
  largest: bigint;
  paymentPassword: string;
  retryKey: string;
}

type Sent = { id: string; amount: string };

/** A withdrawal for the sender and a deposit for the receiver, under the conditions of both. */
export async function sendTransfer(
  platform: Platform,
  { senderId, receiverId, largest, paymentPassword, retryKey, ...request }: TransferRequest,
): Promise<Sent | Refusal> {
  const amount = readAmount(platform, request.amount, "amount");
  if (isRefusal(amount)) return amount;
  const wrong = await provePaymentPassword(platform, senderId, paymentPassword);
  if (wrong) return wrong;

  const transfer = { senderId, receiverId, amount };
  const retry = retryOf(memberCaller(senderId), retryKey, "transfer", [receiverId, amount]);
  return moveMoney(platform, { memberIds: [senderId, receiverId], retry }, async (books) => {
    if (amount > largest) return refuse("member_transfer_too_large", { limit: largest });
    // The way out for those who may not play leads to their own bank, not to someone who may.
    const standing = { ...(await readStanding(platform, books, senderId)), mayPlay: true };
    const [obstacle] = findObstacles("asking", standing, { amount });
    if (obstacle) return toSender(platform, standing)[obstacle];
    // It would leave at once, where a withdrawal of theirs waits for compliance.
    if (standing.isRestricted) return toSender(platform, standing).frozen;
    // The reason is the receiver's own business: it may be a limit or an exclusion.
    if (!(await mayReceive(platform, books, transfer))) {
      return refuse("member_transfer_not_received");
    }
    const sent = await book(books, transfer);
    if (!isRefusal(sent)) await tellReceiver(platform, books, transfer);
    return sent;
  });
}

async function mayReceive(
  platform: Platform,
  books: Books,
  { receiverId: memberId, amount }: Transfer,
): Promise<boolean> {
  const { status } = await readMember(books.tx, memberId);
  const refusal =
    (await checkProtection(platform, books, { memberId, amount })) ??
    (await checkIdentity(platform, books.tx, memberId, "deposit"));
  return status === "active" && !refusal && !books.wallet(memberId).frozen.includes("transfers");
}

async function book(books: Books, transfer: Transfer): Promise<Sent | Refusal> {
  const { tx, now } = books;
  const { senderId, receiverId, amount } = transfer;
  const { id } = await tx
    .insertInto("memberTransfers")
    .values({ ...transfer, createdAt: now })
    .returning("id")
    .executeTakeFirstOrThrow();
  const refusal = books.post({
    kind: "transfer",
    reference: `transfer:${id}`,
    lines: [
      { account: "cash", memberId: senderId, amount: -amount },
      { account: "cash", memberId: receiverId, amount },
    ],
  });
  if (refusal) return refusal;
  await releaseTurnover(books, senderId, amount);
  await requireTurnover(books, receiverId, amount);
  await publish(tx, "transfer.sent", {
    transferId: String(id),
    senderId: String(senderId),
    receiverId: String(receiverId),
    amount: String(amount),
    at: now.toISOString(),
  });
  return { id: String(id), amount: toDecimal(amount) };
}

async function tellReceiver(
  platform: Platform,
  { tx }: Books,
  { senderId, receiverId, amount }: Transfer,
): Promise<void> {
  const { username } = await readMember(tx, senderId);
  const shown = showMoney(amount, platform.config.currency);
  await sendInboxMessage(platform, tx, receiverId, {
    title: fill(TRANSFER_RECEIVED.title, { sender: username, amount: shown }),
    body: TRANSFER_RECEIVED.body,
  });
}
