import type { Sql } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import { refuse } from "#platform/http/refusals";
import type { Refusal } from "#platform/refusal";

export async function readUpload(db: Sql, name: string): Promise<RawReply | Refusal> {
  const id = name.replace(/\.webp$/, "");
  const row = await db
    .selectFrom("uploads")
    .select("content")
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) return refuse("not_found");
  return {
    body: Buffer.from(row.content),
    headers: { "cache-control": "public, max-age=31536000, immutable" },
  };
}
