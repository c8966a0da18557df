import { sql } from "kysely";
import type { Match } from "#contract/admin/protection";
import type { Author } from "#modules/base/audit";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { changeSafeguards } from "../change-safeguards.ts";
import { refuse } from "../refusals.ts";
import { saveChoices } from "../store.ts";
import { BLOCKING_LISTS } from "./entries.ts";

export async function listMatches(
  db: Sql,
  { status, cursor, limit }: Paging & { status: Match["status"] },
): Promise<Page<Match>> {
  const isListed = sql<boolean>`exists (
    select from restricted_persons where fingerprint = restricted_matches.fingerprint)`;
  const rows = await db
    .selectFrom("restrictedMatches")
    .innerJoin("members", "members.id", "restrictedMatches.memberId")
    .selectAll("restrictedMatches")
    .select(["publicId", "username", "payeeName as legalName", "birthday", isListed.as("isListed")])
    .where("restrictedMatches.status", "=", status)
    .$call(newestFirst({ cursor, limit }, "restrictedMatches.id"))
    .execute();
  return toPage(rows, limit, (row) => ({
    ...row,
    id: String(row.id),
    player: { id: row.publicId, username: row.username },
    foundAt: row.foundAt.toISOString(),
  }));
}

/** The block stays for as long as any blocking match of the player's is not cleared. */
export async function decideMatch(
  platform: Platform,
  author: Author,
  id: bigint,
  { status, reason }: { status: "confirmed" | "cleared"; reason: string },
): Promise<null | Refusal> {
  const matches = platform.db.selectFrom("restrictedMatches").select("memberId");
  const { memberId } = (await matches.where("id", "=", id).executeTakeFirst()) ?? {};
  if (memberId === undefined) return refuse("match_not_found");

  const subject = { memberId, staff: { author, reason } };
  return changeSafeguards(platform, subject, async ({ tx, record }) => {
    const decided = await tx
      .updateTable("restrictedMatches")
      .set({ status, decidedBy: author.username, note: reason })
      .where("id", "=", id)
      .where("status", "<>", status)
      .returning("id")
      .executeTakeFirst();
    if (!decided) return refuse("match_decided", { status });
    const standing = await tx
      .selectFrom("restrictedMatches")
      .select("id")
      .where("memberId", "=", memberId)
      .where("list", "in", BLOCKING_LISTS)
      .where("status", "<>", "cleared")
      .executeTakeFirst();
    await saveChoices(tx, memberId, { isRestricted: standing !== undefined });
    await record(`restricted.${status}`, `Match with a screening list ${status}`);
    await announce(platform, tx, "staff", "restricted");
    return null;
  });
}
