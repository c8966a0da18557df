import type { RegisteredRequest } from "#contract/admin/privacy";
import { type Author, recordChange } from "#modules/base/audit";
import { dayOf } from "#platform/calendar";
import { everyItem, type Page, type Paging, toPage } from "#platform/database/pages";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import type { Platform } from "#platform/platform";

const MOST_OWN = 20;
const ROWS_AT_ONCE = 500;

interface Query extends Paging {
  status?: "open" | "answered";
  /** One member's, without their downloads. */
  memberId?: bigint;
}

export async function listRequests(
  { db, clock, config }: Platform,
  { status, memberId, cursor, limit }: Query,
): Promise<Page<RegisteredRequest>> {
  const isQueue = status === "open";
  let listed = db
    .selectFrom("privacyRequests")
    .innerJoin("members", "members.id", "memberId")
    .selectAll("privacyRequests")
    .select(["publicId", "username"])
    .orderBy("privacyRequests.id", isQueue ? "asc" : "desc");
  if (status) listed = listed.where("privacyRequests.status", isQueue ? "=" : "<>", "open");
  if (memberId) listed = listed.where("memberId", "=", memberId).where("detail", "<>", "");
  if (cursor) listed = listed.where("privacyRequests.id", isQueue ? ">" : "<", BigInt(cursor));

  const today = dayOf(clock.now(), config.timeZone);
  return toPage(await listed.limit(limit + 1).execute(), limit, (row) => ({
    ...row,
    id: String(row.id),
    player: { id: row.publicId, username: row.username },
    detail: row.detail || "Downloaded their own data.",
    isOverdue: row.status === "open" && row.dueOn < today,
    receivedAt: row.receivedAt.toISOString(),
    answeredAt: row.answeredAt?.toISOString() ?? null,
  }));
}

export function listOwnRequests(
  platform: Platform,
  memberId: bigint,
): Promise<Page<RegisteredRequest>> {
  return listRequests(platform, { memberId, limit: MOST_OWN });
}

export async function exportRegister(platform: Platform, author: Author): Promise<RawReply> {
  await recordChange(platform.db, author, {
    action: "report.export",
    subject: "report:privacy-requests",
  });
  async function* rows(): AsyncIterable<(string | null)[]> {
    for await (const one of everyItem(ROWS_AT_ONCE, (paging) => listRequests(platform, paging))) {
      const request = [
        one.id,
        one.player.username,
        one.kind,
        one.detail,
        one.receivedAt,
        one.dueOn,
      ];
      yield [...request, one.status, one.answer, one.answeredBy, one.answeredAt];
    }
  }
  const request = ["Request", "Player", "Kind", "Detail", "Received", "Due"];
  return csvReply(
    "privacy-requests.csv",
    [...request, "Status", "Answer", "Answered by", "Answered"],
    rows(),
  );
}
