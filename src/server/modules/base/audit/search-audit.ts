import type { z } from "zod";
import type * as contract from "#contract/admin/audit";
import type { ReplyOf } from "#contract/endpoint";
import { endOfDay, startOfDay } from "#platform/calendar";
import { newestFirst, toPage } from "#platform/database/pages";
import { containing } from "#platform/database/text-search";
import type { Platform } from "#platform/platform";

export async function searchAudit(
  { db, config: { timeZone } }: Platform,
  query: z.output<typeof contract.searchAudit.query>,
): Promise<ReplyOf<typeof contract.searchAudit>> {
  const { search, author, subject, from, to } = query;
  let entries = db.selectFrom("auditLog").selectAll();
  if (search) entries = entries.where("searchText", "like", containing(search));
  if (author) entries = entries.where("author", "=", author);
  if (subject) entries = entries.where("subject", "=", subject);
  if (from) entries = entries.where("at", ">=", startOfDay(from, timeZone));
  if (to) entries = entries.where("at", "<", endOfDay(to, timeZone));

  const rows = await entries.$call(newestFirst(query)).execute();
  return toPage(rows, query.limit, (row) => ({
    ...row,
    id: String(row.id),
    at: row.at.toISOString(),
  }));
}
