import { type Generated, type RawBuilder, sql } from "kysely";
import { foldUsername } from "#maths/account-rules";
import { memberCaller } from "#modules/base/ledger";
import {
  findMemberByUsername,
  isRealAccount,
  type Member,
  MemberType,
  readMember,
} from "#modules/people/members";
import { column, inTransaction, type Sql, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { addToTeams } from "./roll-up.ts";

declare module "#platform/database/sql" {
  interface Tables {
    placements: {
      id: Generated<bigint>;
      memberId: bigint;
      uplines: string[];
      since: Date | null;
      until: Date | null;
    };
    teamSizes: { agentId: bigint; members: number };
  }
}

export function isAgent({ type }: { type: number }): boolean {
  return type === MemberType.topAgent || type === MemberType.subAgent;
}

export function requireAgent(caller: { type: number }): Refusal | undefined {
  return isAgent(caller) ? undefined : refuse("agents_only");
}

/** A member's agents as they stand now, the direct one first. */
function uplinesOf(memberId: bigint): RawBuilder<unknown> {
  return sql`coalesce((select uplines from placements where member_id = ${memberId} and until is null), '{}')`;
}

/** The uplines of whoever is placed directly under an agent. */
export function placeUnder(agentId: bigint): RawBuilder<unknown> {
  return sql`(${agentId}::bigint || ${uplinesOf(agentId)})`;
}

export function isPlacedBelow(agentId: bigint | RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`uplines @> array[${agentId}::bigint]`;
}

/** The username of a member's direct agent, for a query that has the member's id. */
export function directAgentOf(memberId: RawBuilder<unknown>): RawBuilder<string | null> {
  return sql`(
    select agents.username from placements join members as agents on agents.id = uplines[1]
    where placements.member_id = ${memberId} and until is null)`;
}

export async function lockTree(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('agent tree'))`.execute(tx);
}

/** Places, rates and contracts change one at a time, or two changes could each pass and make a cycle. */
export function changeTree<Value>(
  { db }: Platform,
  change: (tx: Tx) => Promise<Value>,
): Promise<Value> {
  return inTransaction(db, async (tx) => {
    await lockTree(tx);
    return change(tx);
  });
}

export async function readUplines(
  db: Sql,
  memberId: bigint,
): Promise<Pick<Member, "id" | "username">[]> {
  const { rows } = await sql<Pick<Member, "id" | "username">>`
    select id, username from unnest(${uplinesOf(memberId)}) with ordinality as upline (id, distance)
    join members using (id) order by distance`.execute(db);
  return rows;
}

export async function findMember(db: Sql, typedName: string): Promise<Member | Refusal> {
  const member = await findMemberByUsername(db, foldUsername(typedName));
  return member && isRealAccount(member.type) ? member : refuse("team_member_unknown");
}

function onlyAgent(member: Member | Refusal): Member | Refusal {
  if (isRefusal(member) || isAgent(member)) return member;
  return refuse("not_an_agent", { name: member.username });
}

export async function findAgent(db: Sql, typedName: string): Promise<Member | Refusal> {
  return onlyAgent(await findMember(db, typedName));
}

/** The answer is the same for another team's member and for nobody. */
export async function findDirectDownline(
  db: Sql,
  agentId: bigint,
  typedName: string,
): Promise<Member | Refusal> {
  const member = await findMember(db, typedName);
  const [upline] = isRefusal(member) ? [] : await readUplines(db, member.id);
  return upline?.id === agentId ? member : refuse("not_direct_downline");
}

export async function findSubAgent(
  db: Sql,
  agentId: bigint,
  typedName: string,
): Promise<Member | Refusal> {
  return onlyAgent(await findDirectDownline(db, agentId, typedName));
}

/** The agent that a caller looks at, and the names from the caller down to it. */
export async function findViewed(
  db: Sql,
  callerId: bigint,
  typedName?: string,
): Promise<{ id: bigint; path: string[] } | Refusal> {
  const agent = typedName ? await findAgent(db, typedName) : await readMember(db, callerId);
  if (isRefusal(agent)) return refuse("not_in_team");
  const line = [agent, ...(await readUplines(db, agent.id))].reverse();
  const start = line.findIndex(({ id }) => id === callerId);
  if (start < 0) return refuse("not_in_team");
  return { id: agent.id, path: line.slice(start).map(({ username }) => username) };
}

/** Adds a member and their team to the sizes of the teams above them, or with −1 takes them out. */
export async function countInTeams(tx: Tx, memberId: bigint, sign: 1 | -1): Promise<void> {
  await sql`
    insert into team_sizes as sizes
    select unnest(${uplinesOf(memberId)}),
      ${sign}::integer * (1 + coalesce((select members from team_sizes where agent_id = ${memberId}), 0))
    on conflict (agent_id) do update set members = sizes.members + excluded.members`.execute(tx);
}

/** Places a new member under the agent whose code they came with, if it is an agent's. */
export async function joinTeam(platform: Platform, tx: Tx, member: Member): Promise<void> {
  const { id: memberId, referrerId, createdAt } = member;
  if (referrerId === null || !isAgent(await readMember(tx, referrerId))) return;
  await lockTree(tx);
  const { rows: uplines } = await sql<{ id: bigint }>`
    with placed as (
      insert into placements (member_id, uplines) values (${memberId}, ${placeUnder(referrerId)})
      returning uplines)
    select unnest(uplines) as id from placed`.execute(tx);
  await announce(platform, tx, column(uplines, "id").map(memberCaller), "agent");
  await countInTeams(tx, memberId, 1);
  await addToTeams(platform, tx, "sign_ups", [{ memberId, amount: 1, at: createdAt }]);
}
