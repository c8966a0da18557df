import { sql } from "kysely";
import { column, type Sql, type Tables, type Tx } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    playerTags: { memberId: bigint; tag: string };
  }
}

export const MOST_TAGS = 20;

export async function readTags(db: Sql, memberId: bigint): Promise<string[]> {
  const tags = db.selectFrom("playerTags").select("tag").where("memberId", "=", memberId);
  return column(await tags.orderBy("tag").execute(), "tag");
}

export async function addTags(tx: Tx, tags: Tables["playerTags"][]): Promise<void> {
  await sql`
    insert into player_tags (member_id, tag)
    select * from unnest(${column(tags, "memberId")}::bigint[], ${column(tags, "tag")}::text[])
    on conflict do nothing`.execute(tx);
}

/** Removes one tag, or all. */
export async function removeTags(tx: Tx, memberIds: bigint[], tag?: string): Promise<void> {
  const own = tx.deleteFrom("playerTags").where("memberId", "in", memberIds);
  await (tag === undefined ? own : own.where("tag", "=", tag)).execute();
}
