import { sql } from "kysely";
import type { LinkedAccount } from "#contract/admin/players";
import type { Sql, Tables } from "#platform/database/sql";
import { type Member, readMember } from "./store.ts";

declare module "#platform/database/sql" {
  interface Tables {
    payoutFingerprints: { memberId: bigint; fingerprint: string };
  }
}

type Sharing = LinkedAccount["sharing"];

export const MOST_LINKED = 100;
export const MOST_HINTS = 20;
const RECENT_LOGINS = 200;

/** It stays when the account is removed, or removing one would hide a link. */
export async function notePayoutAccounts(
  db: Sql,
  accounts: Tables["payoutFingerprints"][],
): Promise<void> {
  await db
    .insertInto("payoutFingerprints")
    .values(accounts.map(({ memberId, fingerprint }) => ({ memberId, fingerprint })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** What other members have in common with this one, by their ids. */
export async function findSharing(
  db: Sql,
  { id, mobileNum, idNumberHash }: Member,
): Promise<Map<bigint, Sharing>> {
  const { rows } = await sql<{ memberId: bigint; kinds: Sharing }>`
    with own as (
      select device_id, address from login_attempts
      where member_id = ${id} and result = 'success' order by id desc limit ${RECENT_LOGINS}
    ), others as not materialized (
      select * from login_attempts where result = 'success' and member_id <> ${id}
    ), links as (
      (select distinct member_id, 'device' as kind from others
        where device_id in (select device_id from own) limit ${MOST_LINKED})
      union (select id, 'phone' from members where mobile_num = ${mobileNum} limit ${MOST_LINKED})
      union (select id, 'ID' from members where id_number_hash = ${idNumberHash} limit ${MOST_LINKED})
      union (
        select member_id, 'payout account' from payout_fingerprints
        where fingerprint in (select fingerprint from payout_fingerprints where member_id = ${id})
        limit ${MOST_LINKED}
      )
      union (
        select member_id, 'address' from (select distinct address from own) as addresses,
        lateral (
          select member_id from others where others.address = addresses.address
          order by id desc limit ${MOST_HINTS}
        ) as latest
        limit ${RECENT_LOGINS}
      )
    )
    select member_id, array_agg(kind order by kind = 'address', kind) as kinds
    from links where member_id <> ${id} group by member_id`.execute(db);
  return new Map(rows.map((row) => [row.memberId, row.kinds]));
}

/** The accounts that may be the same person's. A carrier gives thousands one address, so that is no link. */
export async function findLinks(db: Sql, memberId: bigint): Promise<Map<bigint, Sharing>> {
  const links = new Map<bigint, Sharing>();
  for (const [otherId, shared] of await findSharing(db, await readMember(db, memberId))) {
    const kinds = shared.filter((kind) => kind !== "address");
    if (kinds.length > 0) links.set(otherId, kinds);
  }
  return links;
}

export function describeLink(username: string, kinds: Sharing): string {
  return `Shares with ${username}: ${kinds.join(", ")}`;
}
