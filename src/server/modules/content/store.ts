import type { Generated, Insertable } from "kysely";
import type { Content, ContentType } from "#contract/content";
import type { Sql, Tables } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    contents: {
      id: Generated<bigint>;
      type: ContentType;
      groupName: Generated<string>;
      title: string;
      body: Generated<string>;
      imageUrl: string | null;
      linkUrl: string | null;
      linkLabel: string | null;
      sortOrder: Generated<number>;
      startsAt: Date;
      endsAt: Date | null;
    };
  }
}

const MOST_ITEMS = 50;

export async function publishContent(
  db: Sql,
  items: Insertable<Tables["contents"]>[],
): Promise<void> {
  await db.insertInto("contents").values(items).execute();
}

export async function listCurrentContent(
  db: Sql,
  now: Date,
  { types, groupName }: { types: ContentType; groupName?: string },
): Promise<Content[]> {
  const rows = await db
    .selectFrom("contents")
    .selectAll()
    .where("type", "=", types)
    .$if(groupName !== undefined, (query) => query.where("groupName", "=", groupName ?? ""))
    .where("startsAt", "<=", now)
    .where((where) => where("endsAt", "is", null).or("endsAt", ">", now))
    .orderBy("sortOrder")
    .orderBy("startsAt", "desc")
    .limit(MOST_ITEMS)
    .execute();
  return rows.map((row) => ({
    ...row,
    id: String(row.id),
    url: row.imageUrl,
    publishedAt: row.startsAt.toISOString(),
  }));
}
