import type { Updateable } from "kysely";
import { type Author, recordChange } from "#modules/base/audit";
import { checkAssignee } from "#modules/people/staff";
import { inTransaction, type Tables, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { postMessage } from "./post-message.ts";
import { type ConversationRow, conversations } from "./queue.ts";
import { refuse } from "./refusals.ts";

type Changes = Updateable<Tables["chatConversations"]>;

function workOn(
  platform: Platform,
  author: Author,
  { playerId, action }: { playerId: string; action: string },
  work: (tx: Tx, conversation: ConversationRow) => Promise<Changes | Refusal>,
): Promise<Refusal | null> {
  return inTransaction(platform.db, async (tx) => {
    const conversation = await conversations(tx)
      .where("publicId", "=", playerId)
      .forUpdate("chatConversations")
      .executeTakeFirst();
    if (!conversation) return refuse("chat_not_found");
    const changes = await work(tx, conversation);
    if (isRefusal(changes)) return changes;

    const { memberId, username, status, assignedTo } = conversation;
    await tx
      .updateTable("chatConversations")
      .set(changes)
      .where("memberId", "=", memberId)
      .execute();
    await recordChange(tx, author, {
      action,
      subject: `player:${username}`,
      before: { status, assignedTo },
      after: changes,
    });
    await announce(platform, tx, "staff", "chat");
    return null;
  });
}

export function replyInChat(
  platform: Platform,
  author: Author,
  playerId: string,
  message: { text: string; messageKey: string },
): Promise<Refusal | null> {
  return workOn(
    platform,
    author,
    { playerId, action: "chat.reply" },
    async (tx, { memberId, assignedTo }) => {
      await postMessage(platform, tx, { memberId, sender: "staff", ...message });
      return { assignedTo: assignedTo ?? author.username };
    },
  );
}

export function assignChat(
  platform: Platform,
  author: Author,
  playerId: string,
  { from, to }: Record<"from" | "to", string | null>,
): Promise<Refusal | null> {
  return workOn(
    platform,
    author,
    { playerId, action: "chat.assign" },
    async (tx, { assignedTo }) => {
      if (assignedTo !== from) return refuse("chat_taken");
      return (await checkAssignee(tx, to, "support.work")) ?? { assignedTo: to };
    },
  );
}

export function closeChat(
  platform: Platform,
  author: Author,
  playerId: string,
  seenAt: string,
): Promise<Refusal | null> {
  return workOn(
    platform,
    author,
    { playerId, action: "chat.close" },
    async (_tx, { lastMessageAt }) =>
      lastMessageAt.toISOString() === seenAt
        ? { status: "closed", assignedTo: null }
        : refuse("chat_has_news"),
  );
}
