import { sql } from "kysely";
import { findLinks } from "#modules/people/members";
import { column, type Sql } from "#platform/database/sql";
import type { Evidence, Finding, Search } from "./finding.ts";

const LARGEST_GROUP = 50;
const LATEST_LOGINS = 20;

/** Real accounts that a chain of links joins. */
export interface LinkedGroup {
  memberIds: bigint[];
  links: Evidence[];
}

/** One statement rules out the many who share nothing. */
async function keepSharers(db: Sql, memberIds: bigint[]): Promise<bigint[]> {
  const { rows } = await sql<{ id: bigint }>`
    select id from members as own
    where id = any(${memberIds}::bigint[]) and (
      exists (select from members where mobile_num = own.mobile_num and id <> own.id)
      or exists (select from members where id_number_hash = own.id_number_hash and id <> own.id)
      or exists (
        select from payout_fingerprints as mine join payout_fingerprints as theirs using (fingerprint)
        where mine.member_id = own.id and theirs.member_id <> own.id)
      or exists (
        select from (
          select device_id from login_attempts where member_id = own.id and result = 'success'
          order by id desc limit ${LATEST_LOGINS}
        ) as mine join login_attempts as theirs using (device_id)
        where theirs.member_id <> own.id and result = 'success' and method <> 'trial')
    )`.execute(db);
  return column(rows, "id");
}

/** A trial that a player took before signing up is no second account. */
async function keepReal(db: Sql, memberIds: bigint[]): Promise<bigint[]> {
  const { rows } = await sql<{ memberId: bigint }>`
    select member_id from wallets where member_id = any(${memberIds}::bigint[]) and book = 'real'
    order by member_id`.execute(db);
  return column(rows, "memberId");
}

async function followLinks(db: Sql, firstId: bigint): Promise<LinkedGroup> {
  const memberIds = [firstId];
  const links: Evidence[] = [];
  // The loop also reaches the members that are added during it.
  for (const [place, memberId] of memberIds.entries()) {
    const shared = await findLinks(db, memberId);
    for (const otherId of await keepReal(db, [...shared.keys()])) {
      if (!memberIds.includes(otherId) && memberIds.length < LARGEST_GROUP) memberIds.push(otherId);
      if (memberIds.indexOf(otherId) < place) continue;
      const text = `They share: ${shared.get(otherId)?.join(", ")}`;
      links.push({ memberIds: [memberId, otherId].map(String), text });
    }
  }
  return { memberIds, links };
}

/** The groups of these members, except those whose members are in `visited`, to which it adds. */
export async function* linkedGroupsOf(
  db: Sql,
  memberIds: bigint[],
  visited: Set<bigint>,
): AsyncGenerator<LinkedGroup> {
  for (const memberId of await keepSharers(db, memberIds)) {
    if (visited.has(memberId)) continue;
    const group = await followLinks(db, memberId);
    for (const id of group.memberIds) visited.add(id);
    if (group.memberIds.length > 1) yield group;
  }
}

export function findCluster({ rules }: Search, { memberIds, links }: LinkedGroup): Finding[] {
  if (memberIds.length < rules.clusterSize) return [];
  const summary = `${memberIds.length} accounts are linked to one another.`;
  return [{ kind: "cluster", memberIds, summary, evidence: links }];
}
