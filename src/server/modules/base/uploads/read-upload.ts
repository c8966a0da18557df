import type { Sql } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import { refuse } from "#platform/http/refusals";
import type { Refusal } from "#platform/refusal";

export async function findUpload(db: Sql, name: string): Promise<Buffer | undefined> {
  const row = await db
    .selectFrom("uploads")
    .select("content")
    .where("id", "=", name.replace(/\.webp$/, ""))
    .executeTakeFirst();
  return row && Buffer.from(row.content);
}

export async function readUpload(db: Sql, name: string): Promise<RawReply | Refusal> {
  const body = await findUpload(db, name);
  if (!body) return refuse("not_found");
  return { body, headers: { "cache-control": "public, max-age=31536000, immutable" } };
}
