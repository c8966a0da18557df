import { type RawBuilder, sql } from "kysely";
import type { Downline, DownlineQuery, listDownlines, Rates } from "#contract/agents";
import type { ReplyOf } from "#contract/endpoint";
import { foldUsername } from "#maths/account-rules";
import { toDecimal } from "#maths/money";
import { isRealMember, type Member, MemberType } from "#modules/people/members";
import { toPage } from "#platform/database/pages";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { isDuring, readDays } from "./days.ts";
import { toPercents } from "./rates.ts";
import { findAgent, findViewed, isPlacedBelow } from "./tree.ts";

type Downlines = Promise<ReplyOf<typeof listDownlines> | Refusal>;

interface DownlineRow
  extends Pick<Member, "id" | "username" | "type" | "createdAt" | "termsVersion"> {
  upline: string | null;
  validBets: bigint | null;
  revenue: bigint | null;
  teamSize: number | null;
  teamValidBets: bigint | null;
  rates: Partial<Rates> | null;
}

const placedNow = sql`placements where until is null`;

function directlyUnder(agentId: bigint): RawBuilder<unknown> {
  return sql`select member_id as id from ${placedNow} and uplines[1] = ${agentId}`;
}

function named(typed: string): RawBuilder<unknown> {
  return sql`select id from members
    where starts_with(username, ${foldUsername(typed)}) and ${isRealMember}`;
}

/** An agent sees only what members played while in its own team. */
export async function listOwnDownlines(
  platform: Platform,
  callerId: bigint,
  query: DownlineQuery,
): Downlines {
  const agent = await findViewed(platform.db, callerId, query.under);
  if (isRefusal(agent)) return agent;
  const members = query.username
    ? sql`${named(query.username)} and id in (select member_id from ${placedNow} and ${isPlacedBelow(agent.id)})`
    : directlyUnder(agent.id);
  return listMembers(platform, members, isPlacedBelow(callerId), query);
}

export async function listTree(platform: Platform, query: DownlineQuery): Downlines {
  const list = (members: RawBuilder<unknown>): Downlines =>
    listMembers(platform, members, sql`true`, query);
  if (query.username) return list(named(query.username));
  if (!query.under)
    return list(sql`select id from members where type = ${sql.lit(MemberType.topAgent)}`);
  const agent = await findAgent(platform.db, query.under);
  return isRefusal(agent) ? agent : list(directlyUnder(agent.id));
}

async function listMembers(
  platform: Platform,
  members: RawBuilder<unknown>,
  isPlayVisible: RawBuilder<boolean>,
  { cursor, limit, ...period }: DownlineQuery,
): Downlines {
  const span = readDays(platform, period);
  if (isRefusal(span)) return span;
  const { rows } = await sql<DownlineRow>`
    select id, username, type, created_at, terms_version, own.valid_bets, own.revenue,
      (select above.username from members as above, ${placedNow}
        and member_id = shown.id and above.id = uplines[1]) as upline,
      (select team_sizes.members from team_sizes where agent_id = shown.id) as team_size,
      (select sum(valid_bets)::bigint from team_hours
        where agent_id = shown.id and ${isDuring(span)}) as team_valid_bets,
      (select json_object_agg(game_group, rate) from agent_rates where agent_id = shown.id) as rates
    from (
      select id from (${members}) as listed
      where ${cursor ? sql`id < ${cursor}` : sql`true`} order by id desc limit ${sql.lit(limit + 1)}
    ) as shown
    join members using (id), lateral (
      select sum(valid_bets)::bigint as valid_bets, sum(revenue)::bigint as revenue
      from placements join member_hours on placement_id = placements.id
      where member_id = shown.id and ${isPlayVisible} and ${isDuring(span)}
    ) as own
    order by id desc`.execute(platform.db);
  return toPage(rows, limit, present);
}

function present({ username, type, upline, ...row }: DownlineRow): Downline {
  return {
    username,
    type,
    upline,
    joinedAt: row.createdAt.toISOString(),
    isActivated: row.termsVersion !== null,
    validBets: toDecimal(row.validBets ?? 0n),
    revenue: toDecimal(row.revenue ?? 0n),
    teamSize: row.teamSize ?? 0,
    teamValidBets: toDecimal(row.teamValidBets ?? 0n),
    rates: toPercents(row.rates),
  };
}
