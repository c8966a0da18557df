import { type Selectable, sql } from "kysely";
import { z } from "zod";
import type { Adjustment } from "#contract/admin/players";
import { type Money, money, pesos, toDecimal } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import {
  type Books,
  moveMoney,
  readAmount,
  retryOf,
  spendable,
  staffCaller,
} from "#modules/base/ledger";
import { defineSection, settingsOf } from "#modules/base/settings";
import { type Member, readMember } from "#modules/people/members";
import { DAY, shifted } from "#platform/clock";
import type { Tables } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { subjectOf } from "./store.ts";

type Row = Selectable<Tables["adjustments"]>;
type Outcome = Pick<Adjustment, "id" | "status">;

export const adjustmentSettings = defineSection(
  "adjustments",
  z.object({ threshold: z.string() }),
  () => ({ threshold: "5000.00" }),
);

interface AdjustmentRequest {
  direction: "add" | "take";
  amount: string;
  reason: string;
  retryKey: string;
}

export async function requestAdjustment(
  platform: Platform,
  author: Author,
  member: Member,
  request: AdjustmentRequest,
): Promise<Outcome | Refusal> {
  const size = readAmount(platform, request.amount, "amount");
  if (isRefusal(size)) return size;
  const { reason, retryKey } = request;
  const memberId = member.id;
  const amount = request.direction === "add" ? size : money(-size);
  const threshold = pesos(settingsOf(platform, adjustmentSettings).threshold);
  const retry = retryOf(staffCaller(author.username), retryKey, "adjust", [
    memberId,
    amount,
    reason,
  ]);

  return moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    if (books.wallet(memberId).book !== "real") return refuse("adjustment_on_trial");
    const needsSecondPerson = size + (await adjustedAlone(books, memberId, author)) > threshold;
    const row = await books.tx
      .insertInto("adjustments")
      .values({
        memberId,
        amount,
        reason,
        status: needsSecondPerson ? "waiting" : "made",
        requestedBy: author.username,
        requestedAt: books.now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    return carryOut(books, author, row, reason);
  });
}

/** The last 24 hours count together, or a large adjustment could be cut into small ones. */
async function adjustedAlone({ tx, now }: Books, memberId: bigint, author: Author): Promise<Money> {
  const { total } = await tx
    .selectFrom("adjustments")
    .select(sql<Money>`coalesce(sum(abs(amount)), 0)::bigint`.as("total"))
    .where("memberId", "=", memberId)
    .where("requestedBy", "=", author.username)
    .where("status", "=", "made")
    .where("decidedBy", "is", null)
    .where("requestedAt", ">", shifted(now, -DAY))
    .executeTakeFirstOrThrow();
  return total;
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
  if (approve && found.requestedBy === author.username) return refuse("adjustment_own");
  const retry = retryOf(staffCaller(author.username), retryKey, "decide adjustment", [id, approve]);

  return moveMoney(platform, { memberIds: [found.memberId], retry }, async (books) => {
    const current = await books.tx
      .selectFrom("adjustments")
      .select("status")
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    if (current.status !== "waiting") return refuse("adjustment_decided", current);
    const decision = {
      status: approve ? "made" : "rejected",
      decidedBy: author.username,
      decisionReason: reason,
    } as const;
    await books.tx.updateTable("adjustments").set(decision).where("id", "=", id).execute();
    return carryOut(books, author, { ...found, ...decision }, reason);
  });
}

/** Moves the money if the adjustment is made, and logs it whatever its status. */
async function carryOut(books: Books, author: Author, row: Row, why: string): Promise<Outcome> {
  const { id, memberId, amount, reason, status, requestedBy, decidedBy } = row;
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
  }
  const subject = subjectOf(await readMember(books.tx, memberId));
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
