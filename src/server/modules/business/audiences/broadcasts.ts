import { isDeepStrictEqual } from "node:util";
import { type Generated, type Selectable, sql } from "kysely";
import type { Broadcast, BroadcastDraft } from "#contract/admin/inbox";
import { type Author, recordChange } from "#modules/base/audit";
import { sendToMany } from "#modules/people/inbox";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import {
  type DefaultedJson,
  inTransaction,
  type Sql,
  type Tables,
  type Tx,
  takeTurns,
  type WithDefaults,
} from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { type Audience, reachedBy, readAudience } from "./recipients.ts";

declare module "#platform/database/sql" {
  interface Tables {
    broadcasts: WithDefaults<Audience, "isMarketing"> & {
      id: Generated<bigint>;
      messageKey: string;
      author: string;
      title: string;
      body: string;
      imageUrl: string | null;
      translations: DefaultedJson<BroadcastDraft["translations"]>;
      state: Generated<Broadcast["state"]>;
      sendAt: Date;
      sentCount: Generated<number>;
      finalReadCount: number | null;
    };
  }
}

type BroadcastRow = Selectable<Tables["broadcasts"]>;

const refuse = defineRefusals({
  broadcast_in_past: {
    status: 422,
    field: "sendAt",
    message: "This time has passed. Pick a later one, or clear it to send now.",
  },
  broadcast_to_nobody: {
    status: 422,
    field: "audience",
    message: "This would reach nobody. Marketing goes only to players who have agreed to it.",
  },
  broadcast_key_used: {
    status: 409,
    message: "An earlier draft of this message has already gone out. Check the list of messages.",
  },
  broadcast_not_scheduled: {
    status: 409,
    message: "This message has already been sent or cancelled.",
  },
});

export function addBroadcast(
  platform: Platform,
  author: Author,
  draft: BroadcastDraft,
): Promise<{ id: string } | Refusal> {
  const { messageKey, title, body, imageUrl, translations } = draft;
  return inTransaction(platform.db, async (tx) => {
    const earlier = await findEarlierAttempt(tx, draft);
    if (earlier) return earlier;
    const sendAt = draft.sendAt ? new Date(draft.sendAt) : author.now;
    if (sendAt < author.now) return refuse("broadcast_in_past");
    const audience = await readAudience(tx, draft);
    if (isRefusal(audience)) return audience;
    const reached = await reachedBy(platform, tx, audience);
    if (isRefusal(reached)) return reached;
    const anyone = await tx
      .selectFrom("members")
      .select("id")
      .where(reached)
      .limit(1)
      .executeTakeFirst();
    if (!anyone && !draft.sendAt) return refuse("broadcast_to_nobody");

    const after = {
      title,
      body,
      imageUrl,
      translations,
      sendAt,
      audience: audience.audience,
      isMarketing: audience.isMarketing,
      filterId: audience.filterId,
    };
    const row = await tx
      .insertInto("broadcasts")
      .values({
        ...after,
        ...audience,
        translations: JSON.stringify(translations),
        messageKey,
        author: author.username,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordChange(tx, author, { action: "message.send", subject: `message:${row.id}`, after });
    if (!draft.sendAt) await deliver(platform, tx, row);
    return { id: String(row.id) };
  });
}

async function findEarlierAttempt(
  tx: Tx,
  { messageKey, title, body, audience, translations }: BroadcastDraft,
): Promise<{ id: string } | Refusal | undefined> {
  await takeTurns(tx, `broadcast ${messageKey}`);
  const earlier = await tx
    .selectFrom("broadcasts")
    .select(["id", "title", "body", "audience", "translations"])
    .where("messageKey", "=", messageKey)
    .executeTakeFirst();
  if (!earlier) return undefined;
  const isSame =
    earlier.title === title &&
    earlier.body === body &&
    earlier.audience === audience &&
    isDeepStrictEqual(earlier.translations, translations);
  return isSame ? { id: String(earlier.id) } : refuse("broadcast_key_used");
}

/** One statement fills every inbox, in the transaction that marks the message as sent. */
async function deliver(platform: Platform, tx: Tx, broadcast: BroadcastRow): Promise<void> {
  const { id, title, imageUrl } = broadcast;
  const withPicture = (body: string): string =>
    imageUrl && body ? `![](<${imageUrl}>)\n\n${body}` : body;
  const translations = Object.fromEntries(
    Object.entries(broadcast.translations).map(([language, texts]) => [
      language,
      { ...texts, body: withPicture(texts.body) },
    ]),
  );
  const reached = await reachedBy(platform, tx, broadcast);
  const message = { broadcastId: id, title, body: withPicture(broadcast.body), translations };
  const sentCount = isRefusal(reached) ? 0 : await sendToMany(platform, tx, reached, message);
  await tx
    .updateTable("broadcasts")
    .set({ state: "sent", sentCount })
    .where("id", "=", id)
    .execute();
}

export function sendDueBroadcasts(platform: Platform): Promise<void> {
  return inTransaction(platform.db, async (tx) => {
    const due = await tx
      .selectFrom("broadcasts")
      .selectAll()
      .where("state", "=", "scheduled")
      .where("sendAt", "<=", platform.clock.now())
      .orderBy("sendAt")
      .forUpdate()
      .skipLocked()
      .execute();
    for (const broadcast of due) await deliver(platform, tx, broadcast);
  });
}

export function cancelBroadcast(db: Sql, author: Author, id: bigint): Promise<Refusal | null> {
  return inTransaction(db, async (tx) => {
    const after = { state: "cancelled" } as const;
    const cancelled = await tx
      .updateTable("broadcasts")
      .set(after)
      .where("id", "=", id)
      .where("state", "=", "scheduled")
      .returning("id")
      .executeTakeFirst();
    if (!cancelled) return refuse("broadcast_not_scheduled");
    const change = { subject: `message:${id}`, before: { state: "scheduled" }, after };
    await recordChange(tx, author, { action: "message.cancel", ...change });
    return null;
  });
}

export async function listBroadcasts(db: Sql, { cursor, limit }: Paging): Promise<Page<Broadcast>> {
  const readCount = sql<number>`coalesce(final_read_count, (
    select count(*)::integer from inbox_messages
    where broadcast_id = broadcasts.id and read_at is not null))`;
  const filterName = sql<string | null>`(select name from player_filters where id = filter_id)`;
  const rows = await db
    .selectFrom("broadcasts")
    .select(["id", "author", "title", "body", "imageUrl", "audience", "state", "sendAt"])
    .select(["isMarketing", "sentCount", readCount.as("readCount"), filterName.as("filterName")])
    .$call(newestFirst({ cursor, limit }))
    .execute();
  return toPage(rows, limit, (row) => ({
    ...row,
    id: String(row.id),
    sendAt: row.sendAt.toISOString(),
  }));
}
