import { sql } from "kysely";
import type { Conversation, listConversations } from "#contract/admin/support";
import type { ReplyOf } from "#contract/endpoint";
import type { RowOf, Sql } from "#platform/database/sql";
import type { ConversationStatus } from "./store.ts";

const PAGE_SIZE = 30;

export function conversations(db: Sql) {
  const lastText = sql<string>`(
    select left(text, 120) from chat_messages
    where member_id = members.id and sender <> 'sandbox' order by id desc limit 1)`;
  return db
    .selectFrom("chatConversations")
    .innerJoin("members", "members.id", "chatConversations.memberId")
    .select([
      "memberId",
      "publicId",
      "username",
      "chatConversations.status",
      "assignedTo",
      "lastMessageAt",
    ])
    .select(lastText.as("lastText"));
}

export type ConversationRow = RowOf<typeof conversations>;

export function presentConversation(row: ConversationRow): Conversation {
  return {
    ...row,
    player: { id: row.publicId, username: row.username },
    lastMessageAt: row.lastMessageAt.toISOString(),
  };
}

/** The cursor is the last row's time and member. */
export async function listQueue(
  db: Sql,
  {
    status,
    assignedTo,
    cursor,
  }: { status: ConversationStatus; assignedTo?: string; cursor?: string },
): Promise<ReplyOf<typeof listConversations>> {
  const [direction, beyond] =
    status === "waiting" ? (["asc", sql`>`] as const) : (["desc", sql`<`] as const);
  let query = conversations(db).where("chatConversations.status", "=", status);
  if (assignedTo) query = query.where("assignedTo", "=", assignedTo);
  if (cursor) {
    const [time, memberId] = cursor.split("_");
    query = query.where(
      sql<boolean>`(last_message_at, member_id) ${beyond} (${new Date(Number(time))}, ${memberId})`,
    );
  }
  const rows = await query
    .orderBy("lastMessageAt", direction)
    .orderBy("memberId", direction)
    .limit(PAGE_SIZE + 1)
    .execute();
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return {
    list: rows.slice(0, PAGE_SIZE).map(presentConversation),
    nextCursor: last ? `${last.lastMessageAt.getTime()}_${last.memberId}` : null,
  };
}
