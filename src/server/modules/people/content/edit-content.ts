import { sql } from "kysely";
import type { ContentDraft } from "#contract/admin/content";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { announceSiteChange } from "#modules/base/settings";
import { column, inTransaction, type Tx, takeTurns } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { type ContentRow, itemsAt, type Place } from "./placements.ts";

const MOST_PER_PLACE = 200;

const refuse = defineRefusals({
  content_not_found: { status: 404, message: "This item has been deleted." },
  content_limit_reached: {
    status: 422,
    message: "This list holds at most {limit} items. Delete one that has ended.",
  },
  banner_needs_picture: { status: 422, field: "imageUrl", message: "A banner needs a picture." },
  content_ends_first: { status: 422, field: "endsAt", message: "The end must be after the start." },
  button_needs_link: {
    status: 422,
    field: "linkUrl",
    message: "The button has a label but no link. Add a link, or clear the label.",
  },
});

type Fields = Omit<ContentRow, keyof Place | "id" | "sortOrder" | "version">;

function readDraft(
  draft: ContentDraft,
  { type, translations: kept = {} }: Place & Partial<Fields>,
  now: Date,
): Fields | Refusal {
  const { title, body, imageUrl, audience, translations = kept } = draft;
  const startsAt = draft.startsAt ? new Date(draft.startsAt) : now;
  const endsAt = draft.endsAt ? new Date(draft.endsAt) : null;
  if (type === "B" && !imageUrl) return refuse("banner_needs_picture");
  if (endsAt && endsAt <= startsAt) return refuse("content_ends_first");
  if (draft.linkLabel && !draft.linkUrl) return refuse("button_needs_link");
  const link = { linkUrl: draft.linkUrl || null, linkLabel: draft.linkLabel || null };
  return { title, body, imageUrl, audience, startsAt, endsAt, translations, ...link };
}

function fieldsOf({ id, type, groupName, sortOrder, version, ...fields }: ContentRow): Fields {
  return fields;
}

/** Edits take turns, so that positions and the limit hold. Players hear of each one. */
function editContent<Value>(platform: Platform, edit: (tx: Tx) => Promise<Value>): Promise<Value> {
  return inTransaction(platform.db, async (tx) => {
    await takeTurns(tx, "content");
    await announceSiteChange(platform, tx);
    await announce(platform, tx, "everyone", "unread");
    return edit(tx);
  });
}

function editItem(
  platform: Platform,
  id: bigint,
  edit: (tx: Tx, item: ContentRow, subject: string) => Promise<Refusal | null>,
): Promise<Refusal | null> {
  return editContent(platform, async (tx) => {
    const item = await tx
      .selectFrom("contents")
      .selectAll()
      .where("id", "=", id)
      .executeTakeFirst();
    return item ? edit(tx, item, `content:${id}`) : refuse("content_not_found");
  });
}

export function addContent(
  platform: Platform,
  author: Author,
  place: Place,
  draft: ContentDraft,
): Promise<{ id: string } | Refusal> {
  return editContent(platform, async (tx) => {
    const fields = readDraft(draft, place, author.now);
    if (isRefusal(fields)) return fields;
    const others = await itemsAt(tx, place);
    if (others.length >= MOST_PER_PLACE) {
      return refuse("content_limit_reached", { limit: MOST_PER_PLACE });
    }

    const after = { ...place, ...fields };
    const { id } = await tx
      .insertInto("contents")
      .values({
        ...after,
        translations: JSON.stringify(after.translations),
        sortOrder: (others[0]?.sortOrder ?? 1) - 1,
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    await recordChange(tx, author, { action: "content.add", subject: `content:${id}`, after });
    return { id: String(id) };
  });
}

export function changeContent(
  platform: Platform,
  author: Author,
  id: bigint,
  draft: ContentDraft & { version: number },
): Promise<Refusal | null> {
  return editItem(platform, id, async (tx, item, subject) => {
    const after = checkVersion(item.version, draft.version) ?? readDraft(draft, item, author.now);
    if (isRefusal(after)) return after;
    await tx
      .updateTable("contents")
      .set({
        ...after,
        translations: JSON.stringify(after.translations),
        version: item.version + 1,
      })
      .where("id", "=", id)
      .execute();
    const before = fieldsOf(item);
    await recordChange(tx, author, { action: "content.change", subject, before, after });
    return null;
  });
}

export function moveContent(
  platform: Platform,
  author: Author,
  id: bigint,
  position: number,
): Promise<Refusal | null> {
  return editItem(platform, id, async (tx, item, subject) => {
    const ids = column(await itemsAt(tx, item), "id");
    const before = { position: ids.indexOf(id) + 1 };
    const reordered = ids.filter((other) => other !== id);
    reordered.splice(position - 1, 0, id);
    await sql`
      update contents set sort_order = array_position(${reordered}::bigint[], id)
      where id = any(${reordered}::bigint[])`.execute(tx);
    const after = { position: reordered.indexOf(id) + 1 };
    await recordChange(tx, author, { action: "content.move", subject, before, after });
    return null;
  });
}

export function deleteContent(
  platform: Platform,
  author: Author,
  id: bigint,
): Promise<Refusal | null> {
  return editItem(platform, id, async (tx, item, subject) => {
    await tx.deleteFrom("contents").where("id", "=", id).execute();
    await recordChange(tx, author, { action: "content.delete", subject, before: fieldsOf(item) });
    return null;
  });
}
