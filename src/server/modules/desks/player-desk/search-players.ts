import { sql } from "kysely";
import type { searchPlayers as contract } from "#contract/admin/players";
import type { ReplyOf } from "#contract/endpoint";
import { foldUsername } from "#maths/account-rules";
import { readNumber } from "#modules/people/members";
import type { StaffCaller } from "#modules/people/staff";
import { toPage } from "#platform/database/pages";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { matchIdentity } from "./match-identity.ts";
import { type Players, players, presentPlayer, type StoredPlayer } from "./store.ts";

type Found = ReplyOf<typeof contract>;

const PAGE_SIZE = 50;

/** Every branch walks an index for one page, so the time does not grow with the number of members. */
export function searchPlayers(
  platform: Platform,
  caller: StaffCaller,
  { search, tag, cursor }: { search?: string; tag?: string; cursor?: string },
): Promise<Found> {
  const { db } = platform;
  const tagged = db
    .selectFrom("playerTags")
    .select("memberId")
    .where("tag", "=", tag ?? "");
  const among = tag ? players(db).where("members.id", "in", tagged) : players(db);
  return search ? matching(platform, caller, among, search, cursor) : newest(among, cursor);
}

async function newest(among: Players, cursor = ""): Promise<Found> {
  const later = /^\d{1,18}$/.test(cursor) ? among.where("members.id", "<", BigInt(cursor)) : among;
  const rows = await later
    .orderBy("members.id", "desc")
    .limit(PAGE_SIZE + 1)
    .execute();
  return toPage(rows, PAGE_SIZE, presentPlayer);
}

async function matching(
  platform: Platform,
  caller: StaffCaller,
  among: Players,
  search: string,
  cursor = "",
): Promise<Found> {
  const text = foldUsername(search);
  const username = sql<string>`username collate "C"`;
  const byName = await among
    .where(username, ">=", text)
    .where(username, "<", `${text}~`)
    .where(username, ">", cursor)
    .orderBy(username)
    .limit(PAGE_SIZE + 1)
    .execute();
  const exact = cursor ? [] : await exactMatches(platform, among, text);
  const byIdentity = cursor ? [] : await matchIdentity(platform, caller, among, search);
  const found = [...exact, ...byName.slice(0, PAGE_SIZE), ...byIdentity];
  const rows = new Map(found.map((row) => [row.id, row]));
  const last = byName.length > PAGE_SIZE ? byName[PAGE_SIZE - 1] : undefined;
  return { list: [...rows.values()].map(presentPlayer), nextCursor: last?.username ?? null };
}

function exactMatches(platform: Platform, among: Players, text: string): Promise<StoredPlayer[]> {
  const number = readNumber(platform, { mobileNum: text });
  const roundId = /^#?(\d{1,18})$/.exec(text)?.[1] ?? null;
  const ids = sql<bigint>`(
    select id from members where public_id = ${text}
    union all (select id from members where mobile_num = ${isRefusal(number) ? null : number} limit ${PAGE_SIZE})
    union all select member_id from rounds where id = ${roundId})`;
  return among.where("members.id", "in", ids).execute();
}
