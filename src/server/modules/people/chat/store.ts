import { type Generated, sql } from "kysely";
import type { ChatMessage, listChatMessages } from "#contract/chat";
import type { ReplyOf } from "#contract/endpoint";
import { newestFirst, type Paging, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";

export type ConversationStatus = "waiting" | "answered" | "closed";

declare module "#platform/database/sql" {
  interface Tables {
    chatConversations: {
      memberId: bigint;
      status: ConversationStatus;
      assignedTo: string | null;
      lastMessageAt: Date;
      readByMember: Generated<bigint>;
    };
    chatMessages: {
      id: Generated<bigint>;
      memberId: bigint;
      sender: ChatMessage["sender"];
      text: string;
      messageKey: string;
      sentAt: Date;
    };
  }
}

export async function listMessages(
  db: Sql,
  memberId: bigint,
  { cursor, limit }: Paging,
): Promise<ReplyOf<typeof listChatMessages>> {
  const rows = await db
    .selectFrom("chatMessages")
    .selectAll()
    .where("memberId", "=", memberId)
    .$call(newestFirst({ cursor, limit }))
    .execute();
  return toPage(rows, limit, (row) => ({
    ...row,
    id: String(row.id),
    sentAt: row.sentAt.toISOString(),
  }));
}

export async function countUnread(db: Sql, memberId: bigint): Promise<number> {
  const { count } = await db
    .selectFrom("chatMessages")
    .innerJoin("chatConversations", "chatConversations.memberId", "chatMessages.memberId")
    .select(sql<number>`count(*)::integer`.as("count"))
    .where("chatMessages.memberId", "=", memberId)
    .where("sender", "<>", "member")
    .whereRef("id", ">", "readByMember")
    .executeTakeFirstOrThrow();
  return count;
}

export async function markReadUpTo(db: Sql, memberId: bigint, messageId: bigint): Promise<void> {
  const message = db
    .selectFrom("chatMessages")
    .select("id")
    .where("memberId", "=", memberId)
    .where("id", "=", messageId);
  await db
    .updateTable("chatConversations")
    .set({ readByMember: sql`greatest(read_by_member, ${message})` })
    .where("memberId", "=", memberId)
    .execute();
}
