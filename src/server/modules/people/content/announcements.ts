import { sql } from "kysely";
import type { Audience, Content, ContentType } from "#contract/content";
import { inLanguage } from "#maths/in-language";
import { type MemberCaller, MemberType, tellMember } from "#modules/people/members";
import { checkMayGetOffers } from "#modules/people/protection";
import { renderMarkdown } from "#platform/markdown";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { liveModelsOf } from "./live-models.ts";

type Reader = MemberCaller | null;

interface Wanted {
  types: ContentType[];
  groupName?: string;
  brief?: string;
  language?: string;
}

const MOST_ITEMS = 50;
const COUNTED_AS_UNREAD: ContentType[] = ["PL", "A"];
const MARKETING: ContentType[] = ["PU", "PR", "B"];

const refuse = defineRefusals({
  announcement_not_found: {
    status: 404,
    field: "announcementId",
    message: "There is no such announcement.",
  },
});

function audiencesOf(reader: Reader): Audience[] {
  if (!reader) return ["everyone", "visitors"];
  const isAgent = reader.type === MemberType.topAgent || reader.type === MemberType.subAgent;
  return isAgent ? ["everyone", "members", "agents"] : ["everyone", "members"];
}

/** What is scheduled for now and meant for this reader. */
function visibleContent(platform: Platform, reader: Reader) {
  const now = platform.clock.now();
  const audiences = audiencesOf(reader);
  return platform.db
    .selectFrom("contents")
    .where("audience", "in", audiences)
    .where("startsAt", "<=", now)
    .where((where) => where("endsAt", "is", null).or("endsAt", ">", now))
    .$if(!audiences.includes("agents"), (query) => query.where("type", "<>", "A"))
    .$if(!liveModelsOf(platform).active, (query) => query.where("groupName", "<>", "m_live"));
}

/** Whoever gets no offers is shown no pop-up, promotion or banner. Live studios are only a way in. */
async function isSparedMarketing(
  { db, clock }: Platform,
  reader: Reader,
  types: ContentType[],
): Promise<boolean> {
  if (!reader || !types.some((type) => MARKETING.includes(type))) return false;
  return (await checkMayGetOffers(db, reader.id, clock.now())) !== undefined;
}

export async function listContent(
  platform: Platform,
  reader: Reader,
  { types, groupName, brief, language = "en" }: Wanted,
): Promise<Content[]> {
  const isRead = sql<boolean>`exists (
    select from content_reads where content_id = contents.id and member_id = ${reader?.id ?? null})`;
  const rows = await visibleContent(platform, reader)
    .selectAll()
    .select(isRead.as("read"))
    .where("type", "in", types)
    .$if(await isSparedMarketing(platform, reader, types), (query) =>
      query.where((where) => where("type", "not in", MARKETING).or("groupName", "=", "m_live")),
    )
    .$if(groupName !== undefined, (query) => query.where("groupName", "=", groupName ?? ""))
    .orderBy("sortOrder")
    .orderBy("startsAt", "desc")
    .orderBy("id", "desc")
    .limit(MOST_ITEMS)
    .execute();
  const translated = rows.map((row) => inLanguage(row, language));
  return translated.map((row) => ({
    ...row,
    id: String(row.id),
    html: brief ? undefined : renderMarkdown(row.body),
    url: row.imageUrl,
    publishedAt: row.startsAt.toISOString(),
  }));
}

/** Counts within the list that the member can open, so that the badge can always be cleared. */
export async function countUnread(platform: Platform, reader: MemberCaller): Promise<number> {
  const notices = await listContent(platform, reader, { types: COUNTED_AS_UNREAD, brief: "1" });
  return notices.filter((notice) => !notice.read).length;
}

export async function markRead(
  platform: Platform,
  reader: MemberCaller,
  contentId: bigint,
): Promise<Refusal | null> {
  const { db } = platform;
  const content = visibleContent(platform, reader).select("id").where("id", "=", contentId);
  if (!(await content.executeTakeFirst())) return refuse("announcement_not_found");
  await db
    .insertInto("contentReads")
    .values({ memberId: reader.id, contentId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await tellMember(platform, db, reader.id, "unread");
  return null;
}
