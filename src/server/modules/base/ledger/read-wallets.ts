import { sql } from "kysely";
import type { Sql } from "#platform/database/sql";
import type { Wallet } from "./rules.ts";

/** Without their locks. Gives a look-up for these members. */
export async function readWallets(
  db: Sql,
  memberIds: bigint[],
): Promise<(memberId: bigint) => Wallet> {
  const { rows } = await sql<Wallet>`
    select * from wallets where member_id = any(${memberIds}::bigint[])`.execute(db);
  const wallets = new Map(rows.map((wallet) => [wallet.memberId, wallet]));
  return (memberId) => {
    const wallet = wallets.get(memberId);
    if (!wallet) throw new Error(`The member ${memberId} has no wallet`);
    return wallet;
  };
}
