import { sql } from "kysely";
import type { PlayerFilter } from "#contract/admin/player-filters";
import type { searchPlayers as contract } from "#contract/admin/players";
import type { ReplyOf } from "#contract/endpoint";
import { foldUsername } from "#maths/account-rules";
import { matching } from "#modules/business/audiences";
import { MemberType, readNumber } from "#modules/people/members";
import type { StaffCaller } from "#modules/people/staff";
import { toPage } from "#platform/database/pages";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { matchIdentity } from "./match-identity.ts";
import { type Players, players, presentPlayer, type StoredPlayer } from "./store.ts";

type Found = ReplyOf<typeof contract>;

const PAGE_SIZE = 50;

/** Without a filter, every branch walks an index for one page, whatever the number of members. */
export async function searchPlayers(
  platform: Platform,
  caller: StaffCaller,
  { search, cursor, ...filter }: PlayerFilter & { search?: string; cursor?: string },
): Promise<Found | Refusal> {
  const condition = matching(platform, filter);
  if (isRefusal(condition)) return condition;
  const among = players(platform).where(condition).where("type", "<>", MemberType.undone);
  return search ? named(platform, caller, among, search, cursor) : newest(among, cursor);
}

async function newest(among: Players, cursor = ""): Promise<Found> {
  const later = /^\d{1,18}$/.test(cursor) ? among.where("members.id", "<", BigInt(cursor)) : among;
  const rows = await later
    .orderBy("members.id", "desc")
    .limit(PAGE_SIZE + 1)
    .execute();
  return toPage(rows, PAGE_SIZE, presentPlayer);
}

async function named(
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
    .where(username, "<", `${text}\u{10ffff}`)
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
    union all select member_id from imported_players where lower(old_id) = ${text}
    union all select member_id from rounds where id = ${roundId})`;
  return among.where("members.id", "in", ids).execute();
}
