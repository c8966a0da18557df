import { type Author, recordChange } from "#modules/base/audit";
import { addTags, MOST_TAGS, readTags, removeTags } from "#modules/business/audiences";
import { sendStaffMessage } from "#modules/people/inbox";
import type { Member } from "#modules/people/members";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { subjectOf } from "./store.ts";

export function addNote(
  { db }: Platform,
  author: Author,
  member: Member,
  text: string,
): Promise<null> {
  return inTransaction(db, async (tx) => {
    await tx
      .insertInto("playerNotes")
      .values({ memberId: member.id, author: author.username, text, writtenAt: author.now })
      .execute();
    await recordChange(tx, author, {
      action: "player.note",
      subject: subjectOf(member),
      after: text,
    });
    return null;
  });
}

export function setTag(
  { db }: Platform,
  author: Author,
  member: Member,
  { tag, isOn }: { tag: string; isOn: boolean },
): Promise<Refusal | null> {
  const memberId = member.id;
  return inTransaction(db, async (tx) => {
    const before = await readTags(tx, memberId);
    if (before.includes(tag) === isOn) return null;
    if (isOn && before.length >= MOST_TAGS) return refuse("too_many_tags", { limit: MOST_TAGS });

    await (isOn ? addTags(tx, [{ memberId, tag }]) : removeTags(tx, [memberId], tag));
    const after = isOn ? [...before, tag] : before.filter((other) => other !== tag);
    await recordChange(tx, author, {
      action: "player.tags",
      subject: subjectOf(member),
      before,
      after,
    });
    return null;
  });
}

export function messagePlayer(
  platform: Platform,
  author: Author,
  member: Member,
  message: { title: string; body: string },
): Promise<null> {
  return inTransaction(platform.db, async (tx) => {
    await sendStaffMessage(platform, tx, member.id, message);
    await recordChange(tx, author, {
      action: "player.message",
      subject: subjectOf(member),
      after: message,
    });
    return null;
  });
}
