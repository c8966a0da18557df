import { sql } from "kysely";
import type { LinkedAccount } from "#contract/admin/players";
import type { Member } from "#modules/members";
import type { Sql } from "#platform/database/sql";
import { players, presentPlayer } from "./store.ts";

type Sharing = LinkedAccount["sharing"];

const MOST_LINKED = 100;
const MOST_HINTS = 20;
const RECENT_LOGINS = 200;

/** A shared address alone is only a hint: a mobile carrier puts thousands of strangers behind one. */
export async function findLinkedAccounts(
  db: Sql,
  member: Member,
): Promise<{ linked: LinkedAccount[]; hints: LinkedAccount[] }> {
  const sharing = await findSharing(db, member);
  const rows = await players(db)
    .where(sql<boolean>`members.id = any(${[...sharing.keys()]}::bigint[])`)
    .orderBy("members.id", "desc")
    .execute();
  const accounts = rows.map((row) => ({
    ...presentPlayer(row),
    sharing: sharing.get(row.id) ?? [],
  }));
  const isHint = (account: LinkedAccount): boolean =>
    account.sharing.every((kind) => kind === "address");
  return {
    linked: accounts.filter((account) => !isHint(account)).slice(0, MOST_LINKED),
    hints: accounts.filter(isHint).slice(0, MOST_HINTS),
  };
}

async function findSharing(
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
        select member_id, 'payout account' from payout_accounts
        where fingerprint in (select fingerprint from payout_accounts where member_id = ${id})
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
