import { sql } from "kysely";
import { money, toDecimal } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { type Books, type Line, openBooks, saveAndAnnounce } from "#modules/base/ledger";
import { releaseTurnover } from "#modules/business/cashier";
import { readMember, tellMember } from "#modules/people/members";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { correctDividends } from "./correct-dividends.ts";
import { refuse } from "./refusals.ts";
import { type StoredStatement, TOPIC } from "./store.ts";

type Due = Pick<StoredStatement, "id" | "agentId" | "payerId" | "amount">;

/** The house pays first and uplines before their teams, so that each can pay from what it has just got. */
export async function payDueStatements(platform: Platform): Promise<void> {
  const { db, clock } = platform;
  const { rows } = await sql<Due>`
    select id, agent_id, payer_id, amount from agent_statements where status = 'unpaid'
    order by payer_id is not null,
      (select cardinality(uplines) from placements where member_id = agent_id and until is null), id`.execute(
    db,
  );
  for (const due of rows) {
    // A refusal, such as a short wallet, leaves the statement for the next run.
    await inTransaction(db, async (tx) => {
      const books = await openBooks(
        tx,
        due.payerId ? [due.agentId, due.payerId] : [due.agentId],
        clock,
      );
      return (
        (await moveStatement(tx, due.id, "unpaid", { status: "paid" })) && pay(platform, books, due)
      );
    });
  }
}

/** Says whether it still had the old status, which is what lets each be paid only once. */
async function moveStatement(
  tx: Tx,
  id: bigint,
  from: StoredStatement["status"],
  changes: Partial<Pick<StoredStatement, "status" | "decidedBy" | "note">>,
): Promise<boolean> {
  const moved = await tx
    .updateTable("agentStatements")
    .set(changes)
    .where("id", "=", id)
    .where("status", "=", from)
    .returning("id")
    .execute();
  return moved.length > 0;
}

async function pay(platform: Platform, books: Books, due: Due): Promise<null | Refusal> {
  const { id, agentId, payerId, amount } = due;
  const source: Line = payerId
    ? { account: "cash", memberId: payerId, amount: -amount }
    : { account: "commissions", amount: -amount };
  const lines: Line[] = [source, { account: "cash", memberId: agentId, amount }];
  const refusal = books.post({ kind: "commission", reference: `statement:${id}`, lines });
  if (refusal) return refusal;
  if (payerId) await releaseTurnover(books, payerId, money(amount));
  await saveAndAnnounce(platform, books);
  await tellMember(platform, books.tx, agentId, TOPIC);
  return null;
}

export function decideStatement(
  platform: Platform,
  author: Author,
  id: bigint,
  { isApproved, reason }: { isApproved: boolean; reason: string },
): Promise<null | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    const statement = await tx
      .selectFrom("agentStatements")
      .selectAll()
      .where("id", "=", id)
      .executeTakeFirst();
    if (!statement) return refuse("statement_not_found");
    const { agentId, kind, startsAt, amount } = statement;
    const books = await openBooks(tx, [agentId], platform.clock);
    const decision = isApproved
      ? ({ status: "paid" } as const)
      : ({ status: "rejected", note: reason } as const);
    if (!(await moveStatement(tx, id, "waiting", { ...decision, decidedBy: author.username })))
      return refuse("statement_decided");

    await recordChange(tx, author, {
      action: isApproved ? "statement.approve" : "statement.reject",
      subject: `player:${(await readMember(tx, agentId)).username}`,
      after: { id, kind, startsAt, amount: toDecimal(amount) },
      reason,
    });
    if (isApproved) return pay(platform, books, statement);
    if (kind === "daily" || kind === "hourly") await correctDividends(platform, tx, statement);
    await tellMember(platform, tx, agentId, TOPIC);
    return null;
  });
}
