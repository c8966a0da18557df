import type * as contract from "#contract/admin/support";
import type { ReplyOf } from "#contract/endpoint";
import type { Paging } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";
import { conversations, presentConversation } from "./queue.ts";
import { refuse } from "./refusals.ts";
import { listMessages } from "./store.ts";

export async function readConversation(
  db: Sql,
  publicId: string,
  paging: Paging,
): Promise<ReplyOf<typeof contract.readConversation> | Refusal> {
  const row = await conversations(db).where("publicId", "=", publicId).executeTakeFirst();
  if (!row) return refuse("chat_not_found");
  return {
    conversation: presentConversation(row),
    ...(await listMessages(db, row.memberId, paging)),
  };
}
