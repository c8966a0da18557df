import type { listOwnCases, OwnCase } from "#contract/cases";
import type { ReplyOf } from "#contract/endpoint";
import { newestFirst, type Paging, toPage } from "#platform/database/pages";
import { column, inTransaction, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { addMessage, type CaseMessage, lockCase, messagesOf, updateCase } from "./store.ts";

/** Requests for recovery are left out: whoever is logged in may not be the one who asked. */
export async function listCasesOf(
  db: Sql,
  memberId: bigint,
  { cursor, limit }: Paging,
): Promise<ReplyOf<typeof listOwnCases>> {
  const query = db
    .selectFrom("cases")
    .selectAll()
    .where("memberId", "=", memberId)
    .where("kind", "<>", "recovery");
  const cases = await query.$call(newestFirst({ cursor, limit })).execute();
  const messages = await messagesOf(db, column(cases, "id"));
  return toPage(cases, limit, (row) => ({
    ...row,
    caseNumber: String(row.id),
    openedAt: row.openedAt.toISOString(),
    messages: messages.filter((message) => message.caseId === row.id).flatMap(forPlayer),
  }));
}

function forPlayer({ id, kind, text, sentAt }: CaseMessage): OwnCase["messages"] {
  return kind === "note" ? [] : [{ id: String(id), kind, text, sentAt: sentAt.toISOString() }];
}

export function addToOwnCase(
  platform: Platform,
  memberId: bigint,
  caseNumber: string,
  text: string,
): Promise<Refusal | null> {
  return inTransaction(platform.db, async (tx) => {
    const found = await lockCase(tx, caseNumber);
    if (isRefusal(found) || found.memberId !== memberId || found.kind === "recovery") {
      return refuse("case_not_found");
    }
    await updateCase(platform, tx, found.id, { status: "open" });
    return (
      (await addMessage(platform, tx, { caseId: found.id, kind: "player", author: null, text })) ??
      null
    );
  });
}
