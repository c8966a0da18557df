import type { Selectable } from "kysely";
import type { Adjustment } from "#contract/admin/players";
import { money, toDecimal } from "#maths/money";
import { type Approval, confirm, discard, givingOrTaking, propose } from "#modules/base/approvals";
import { type Author, recordChange } from "#modules/base/audit";
import {
  type Books,
  moveMoney,
  readAmount,
  retryOf,
  spendable,
  staffCaller,
} from "#modules/base/ledger";
import { releaseTurnover } from "#modules/business/cashier";
import { findMemberByPublicId, readMember } from "#modules/people/members";
import type { Tables } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

type Row = Selectable<Tables["adjustments"]>;
type Outcome = Pick<Adjustment, "id" | "status">;

const adjusting: Approval = {
  kind: "adjustment",
  threshold: givingOrTaking,
  ownRefusal: refuse("adjustment_own"),
};

interface AdjustmentRequest {
  direction: "add" | "take";
  amount: string;
  reason: string;
  retryKey: string;
}

export async function requestAdjustment(
  platform: Platform,
  author: Author,
  playerId: string,
  request: AdjustmentRequest,
): Promise<Outcome | Refusal> {
  const member = await findMemberByPublicId(platform.db, playerId);
  if (!member) return refuse("player_not_found");
  const size = readAmount(platform, request.amount, "amount");
  if (isRefusal(size)) return size;
  const { reason, retryKey } = request;
  const memberId = member.id;
  const amount = request.direction === "add" ? size : money(-size);
  const retry = retryOf(staffCaller(author.username), retryKey, "adjust", [
    memberId,
    amount,
    reason,
  ]);

  return moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    if (books.wallet(memberId).book !== "real") return refuse("adjustment_on_trial");
    const { tx, now } = books;
    const row = await tx
      .insertInto("adjustments")
      .values({
        memberId,
        amount,
        reason,
        status: "waiting",
        requestedBy: author.username,
        requestedAt: now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    const act = { subjectId: row.id, memberId, amount, reason };
    const isAlone = (await propose(platform, tx, author, adjusting, act)) === "alone";
    return carryOut(books, author, { ...row, status: isAlone ? "made" : "waiting" }, reason);
  });
}

export async function decideAdjustment(
  platform: Platform,
  author: Author,
  {
    id,
    approve,
    reason,
    retryKey,
  }: { id: bigint; approve: boolean; reason: string; retryKey: string },
): Promise<Outcome | Refusal> {
  const found = await platform.db
    .selectFrom("adjustments")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  if (!found) return refuse("adjustment_not_found");
  const retry = retryOf(staffCaller(author.username), retryKey, "decide adjustment", [id, approve]);

  return moveMoney(platform, { memberIds: [found.memberId], retry }, async (books) => {
    const current = await books.tx
      .selectFrom("adjustments")
      .select("status")
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    if (current.status !== "waiting") return refuse("adjustment_decided", current);
    const decide = approve ? confirm : discard;
    const decided = await decide(books.tx, author, adjusting, { subjectId: id, reason });
    if (isRefusal(decided)) return decided;
    const decision = {
      status: approve ? "made" : "rejected",
      decidedBy: author.username,
      decisionReason: reason,
    } as const;
    return carryOut(books, author, { ...found, ...decision }, reason);
  });
}

/** Saves and logs the adjustment, and moves the money if it is made. */
async function carryOut(books: Books, author: Author, row: Row, why: string): Promise<Outcome> {
  const { id, memberId, amount, reason, status, requestedBy, decidedBy, decisionReason } = row;
  await books.tx
    .updateTable("adjustments")
    .set({ status, decidedBy, decisionReason })
    .where("id", "=", id)
    .execute();
  const balance = (): string =>
    toDecimal(spendable(books.wallet(memberId)) + books.wallet(memberId).debt);
  const before = { balance: balance() };
  if (status === "made") {
    books.postCovered({
      kind: "correction",
      reference: `adjustment:${id}`,
      reason,
      author: decidedBy ? `${requestedBy}, approved by ${decidedBy}` : requestedBy,
      lines: [
        { account: "adjustments", amount: -amount },
        { account: "cash", memberId, amount },
      ],
    });
    if (amount < 0n) await releaseTurnover(books, memberId, money(-amount));
  }
  const subject = `player:${(await readMember(books.tx, memberId)).username}`;
  const after = { balance: balance(), adjustment: String(id), amount: toDecimal(amount) };
  await recordChange(books.tx, author, {
    action: `adjustment.${status}`,
    subject,
    before,
    after,
    reason: why,
  });
  return { id: String(id), status };
}
