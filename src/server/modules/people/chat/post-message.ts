import type { ChatMessage } from "#contract/chat";
import { phrase } from "#maths/phrases";
import { tellMember } from "#modules/people/members";
import { dayOf } from "#platform/calendar";
import { inTransaction, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";

interface NewMessage {
  memberId: bigint;
  sender: ChatMessage["sender"];
  text: string;
  messageKey: string;
}

const SANDBOX_REPLY = phrase(
  "This is an automatic reply from the demo. Your message is stored and waits in the support queue.",
);

/** Stores a message and delivers it to both sides. The conversation's row lock keeps ids in order. */
export async function postMessage(platform: Platform, tx: Tx, message: NewMessage): Promise<void> {
  const { memberId, sender } = message;
  const sentAt = platform.clock.now();
  const state = {
    status: sender === "staff" ? "answered" : "waiting",
    lastMessageAt: sentAt,
  } as const;
  await tx
    .insertInto("chatConversations")
    .values({ memberId, ...state })
    .onConflict((conflict) => conflict.column("memberId").doUpdateSet({ memberId }))
    .execute();
  const stored = await tx
    .insertInto("chatMessages")
    .values({ ...message, sentAt })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!stored) return;

  await tx.updateTable("chatConversations").set(state).where("memberId", "=", memberId).execute();
  await tellMember(platform, tx, memberId, "unread");
  await announce(platform, tx, "staff", "chat");
}

export function writeToSupport(
  platform: Platform,
  message: Omit<NewMessage, "sender">,
): Promise<void> {
  const { db, config, clock } = platform;
  return inTransaction(db, async (tx) => {
    await postMessage(platform, tx, { ...message, sender: "member" });
    if (config.mode !== "demo") return;
    // Keyed by the day, so the sandbox answers only a member's first message of each day.
    const messageKey = dayOf(clock.now(), config.timeZone);
    await postMessage(platform, tx, {
      ...message,
      sender: "sandbox",
      text: SANDBOX_REPLY,
      messageKey,
    });
  });
}
