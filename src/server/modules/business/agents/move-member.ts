import { sql } from "kysely";
import { type Author, recordChange } from "#modules/base/audit";
import { type Member, MemberType, setMemberType } from "#modules/people/members";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { endContractsOnMove } from "./contracts.ts";
import { checkAgentCeiling, lowerRatesBelow } from "./rates.ts";
import { refuse } from "./refusals.ts";
import {
  changeTree,
  countInTeams,
  findAgent,
  findDirectDownline,
  findMember,
  isAgent,
  isPlacedBelow,
  placeUnder,
  readUplines,
} from "./tree.ts";

export const MOST_LEVELS = 10;

interface Move {
  username: string;
  upline: string;
  makesAgent: boolean;
  reason: string;
}

export function promoteDownline(
  platform: Platform,
  agentId: bigint,
  username: string,
): Promise<null | Refusal> {
  return changeTree(platform, async (tx) => {
    const member = await findDirectDownline(tx, agentId, username);
    if (isRefusal(member)) return member;
    if (member.termsVersion === null) return refuse("downline_not_activated");
    await setType(platform, tx, member, MemberType.subAgent);
    return (await checkDepth(tx, member.id)) ?? null;
  });
}

export function moveMember(
  platform: Platform,
  author: Author,
  move: Move,
): Promise<null | Refusal> {
  return changeTree(platform, async (tx) => {
    const member = await findMember(tx, move.username);
    if (isRefusal(member)) return member;
    const upline = await findNewUpline(tx, member, move.upline);
    if (isRefusal(upline)) return upline;
    const [before] = await readUplines(tx, member.id);
    if (before?.id !== upline?.id) await place(platform, tx, member.id, upline?.id);

    const agentType = upline ? MemberType.subAgent : MemberType.topAgent;
    const type = move.makesAgent || isAgent(member) ? agentType : member.type;
    await setType(platform, tx, member, type);
    await recordChange(tx, author, {
      action: "agent.move",
      subject: `player:${member.username}`,
      before: { upline: before?.username ?? null, type: member.type },
      after: { upline: upline?.username ?? null, type },
      reason: move.reason,
    });
    const refusal = await checkDepth(tx, member.id);
    return refusal ?? (await checkAgentCeiling(platform, tx, member.id)) ?? null;
  });
}

async function setType(platform: Platform, tx: Tx, member: Member, type: number): Promise<void> {
  await setMemberType(platform, tx, member.id, type);
  if (isAgent({ type }) && !isAgent(member)) await takeFriendsAlong(platform, tx, member.id);
}

/** The players whom a new agent had invited join its team from now on, unless they are in one. */
async function takeFriendsAlong(platform: Platform, tx: Tx, agentId: bigint): Promise<void> {
  const { rows } = await sql<{ id: bigint }>`
    select id from referrals join members on id = friend_id
    where inviter_id = ${agentId} and type = ${MemberType.player}
      and not exists (select from placements where member_id = friend_id and until is null and uplines <> '{}')
    order by id`.execute(tx);
  for (const { id } of rows) await place(platform, tx, id, agentId);
}

async function findNewUpline(
  tx: Tx,
  member: Member,
  typedName: string,
): Promise<Member | Refusal | undefined> {
  if (typedName.trim() === "") return undefined;
  const upline = await findAgent(tx, typedName);
  if (isRefusal(upline)) return upline.at("upline");
  const line = [upline, ...(await readUplines(tx, upline.id))];
  return line.some(({ id }) => id === member.id) ? refuse("team_cycle") : upline;
}

/** The old places are kept, since a bet belongs to the team in which it was placed. */
async function place(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  uplineId?: bigint,
): Promise<void> {
  const now = platform.clock.now();
  const above = uplineId ? placeUnder(uplineId) : sql`'{}'::bigint[]`;
  await countInTeams(tx, memberId, -1);
  await sql`insert into placements (member_id, uplines) values (${memberId}, '{}') on conflict do nothing`.execute(
    tx,
  );
  await sql`
    with closed as (
      update placements set until = ${now}
      where until is null and (member_id = ${memberId} or ${isPlacedBelow(memberId)})
      returning member_id, uplines
    )
    insert into placements (member_id, uplines, since)
    select member_id, uplines[:coalesce(array_position(uplines, ${memberId}::bigint), 0)] || ${above},
      ${now}::timestamptz
    from closed`.execute(tx);
  await countInTeams(tx, memberId, 1);
  await endContractsOnMove(platform, tx, memberId);
  if (uplineId) await lowerRatesBelow(tx, uplineId, now);
}

async function checkDepth(tx: Tx, memberId: bigint): Promise<Refusal | undefined> {
  const { rows } = await sql`
    select 1 from placements join members on members.id = member_id
    where until is null and (member_id = ${memberId} or ${isPlacedBelow(memberId)})
      and type = ${MemberType.subAgent} and cardinality(uplines) >= ${MOST_LEVELS} limit 1`.execute(
    tx,
  );
  return rows.length > 0 ? refuse("team_too_deep", { limit: MOST_LEVELS }) : undefined;
}
