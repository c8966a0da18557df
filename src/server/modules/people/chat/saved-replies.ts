import type { Generated } from "kysely";
import { type Author, recordChange } from "#modules/base/audit";
import { inTransaction, type Sql } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

interface SavedReply {
  title: string;
  text: string;
}

declare module "#platform/database/sql" {
  interface Tables {
    savedReplies: SavedReply & { id: Generated<bigint> };
  }
}

const MOST_SAVED_REPLIES = 100;

export async function listSavedReplies(db: Sql): Promise<(SavedReply & { id: string })[]> {
  const rows = await db.selectFrom("savedReplies").selectAll().orderBy("title").execute();
  return rows.map((row) => ({ ...row, id: String(row.id) }));
}

export function addSavedReply(db: Sql, author: Author, reply: SavedReply): Promise<Refusal | null> {
  return inTransaction(db, async (tx) => {
    if ((await listSavedReplies(tx)).length >= MOST_SAVED_REPLIES) {
      return refuse("too_many_saved_replies", { limit: MOST_SAVED_REPLIES });
    }
    await tx.insertInto("savedReplies").values(reply).execute();
    await recordChange(tx, author, {
      action: "saved-reply.add",
      subject: `saved-reply:${reply.title}`,
      after: reply,
    });
    return null;
  });
}

export function deleteSavedReply(db: Sql, author: Author, id: bigint): Promise<null> {
  return inTransaction(db, async (tx) => {
    const before = await tx
      .deleteFrom("savedReplies")
      .where("id", "=", id)
      .returning(["title", "text"])
      .executeTakeFirst();
    if (before)
      await recordChange(tx, author, {
        action: "saved-reply.delete",
        subject: `saved-reply:${before.title}`,
        before,
      });
    return null;
  });
}
