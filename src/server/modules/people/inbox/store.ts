import { type Generated, type RawBuilder, sql } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import type { listInbox } from "#contract/inbox";
import { inLanguage } from "#maths/in-language";
import { PARAGRAPH_BREAK, type Phrase } from "#maths/phrases";
import { tellMember } from "#modules/people/members";
import { newestFirst, type Paging, toPage } from "#platform/database/pages";
import type { DefaultedJson, Sql, Tx } from "#platform/database/sql";
import type { CallerLanguage } from "#platform/http/caller-language";
import { announce } from "#platform/http/live-streams";
import { renderMarkdown } from "#platform/markdown";
import type { Platform } from "#platform/platform";

interface Texts {
  title: string;
  body: string;
}

declare module "#platform/database/sql" {
  interface Tables {
    inboxMessages: {
      id: Generated<bigint>;
      memberId: bigint;
      title: string;
      body: string;
      translations: DefaultedJson<Record<string, Texts>>;
      sentAt: Date;
      readAt: Date | null;
      deletedAt: Date | null;
      broadcastId: bigint | null;
    };
  }
}

function inboxOf(db: Sql, memberId: bigint) {
  return db
    .selectFrom("inboxMessages")
    .where("memberId", "=", memberId)
    .where("deletedAt", "is", null);
}

/** A message of the site's own. The body is Markdown, and a `note` goes above it. */
export function sendInboxMessage(
  platform: Platform,
  db: Sql,
  memberId: bigint,
  { title, body, note }: { title: Phrase; body: Phrase; note?: string | null },
): Promise<void> {
  const paragraphs = [note, body].filter(Boolean);
  return sendStaffMessage(platform, db, memberId, {
    title,
    body: paragraphs.join(PARAGRAPH_BREAK),
  });
}

/** A message in a person's own words. */
export async function sendStaffMessage(
  platform: Platform,
  db: Sql,
  memberId: bigint,
  message: Texts,
): Promise<void> {
  await db
    .insertInto("inboxMessages")
    .values({ memberId, ...message, sentAt: platform.clock.now() })
    .execute();
  await tellMember(platform, db, memberId, "unread");
}

/** Fills the inbox of every member that meets a condition, in one statement. Gives their count. */
export async function sendToMany(
  platform: Platform,
  tx: Tx,
  condition: RawBuilder<boolean>,
  message: Texts & { broadcastId: bigint; translations: Record<string, Texts> },
): Promise<number> {
  const { broadcastId, title, body, translations } = message;
  const { numAffectedRows } = await sql`
    insert into inbox_messages (member_id, broadcast_id, title, body, translations, sent_at)
    select id, ${broadcastId}::bigint, ${title}::text, ${body}::text,
      ${JSON.stringify(translations)}::jsonb, ${platform.clock.now()}::timestamptz
    from members where ${condition}`.execute(tx);
  await announce(platform, tx, "everyone", "unread");
  return Number(numAffectedRows);
}

export async function listMessages(
  db: Sql,
  memberId: bigint,
  { cursor, limit }: Paging,
  { language, translate }: CallerLanguage,
): Promise<ReplyOf<typeof listInbox>> {
  const rows = await inboxOf(db, memberId)
    .selectAll()
    .$call(newestFirst({ cursor, limit }))
    .execute();
  return toPage(rows, limit, (row) => ({
    id: String(row.id),
    title: translate(inLanguage(row, language).title),
    html: renderMarkdown(translate(inLanguage(row, language).body)),
    sentAt: row.sentAt.toISOString(),
    read: row.readAt !== null,
  }));
}

export async function countUnread(db: Sql, memberId: bigint): Promise<number> {
  const { count } = await inboxOf(db, memberId)
    .select(sql<number>`count(*)::integer`.as("count"))
    .where("readAt", "is", null)
    .executeTakeFirstOrThrow();
  return count;
}

/** Sets the mark on one message, or on all. A deleted message is kept, as a record of what was sent. */
export async function markMessages(
  platform: Platform,
  memberId: bigint,
  mark: "readAt" | "deletedAt",
  id?: string,
): Promise<null> {
  const { db, clock } = platform;
  await db
    .updateTable("inboxMessages")
    .set({ [mark]: clock.now() })
    .where("memberId", "=", memberId)
    .where("deletedAt", "is", null)
    .where(mark, "is", null)
    .$if(id !== undefined, (query) => query.where("id", "=", BigInt(id ?? 0)))
    .execute();
  await tellMember(platform, db, memberId, "unread");
  return null;
}

/** Takes these messages to many out of every inbox. Gives how many had read each, if any had. */
export async function deleteCopies(tx: Tx, broadcastIds: bigint[]): Promise<Map<bigint, number>> {
  const { rows } = await sql<{ broadcastId: bigint; readers: number }>`
    with deleted as (
      delete from inbox_messages where broadcast_id = any(${broadcastIds}::bigint[])
      returning broadcast_id, read_at
    )
    select broadcast_id, count(read_at)::integer as readers from deleted group by 1`.execute(tx);
  return new Map(rows.map(({ broadcastId, readers }) => [broadcastId, readers]));
}
