import { sql } from "kysely";
import { type Member, MemberType } from "#modules/people/members";
import { eraseRows } from "#platform/database/erase-rows";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { erase } from "./anonymise.ts";
import { erasedAccount } from "./holdings/account.ts";
import { ALIAS_PREFIX } from "./holdings/holding.ts";

/** All that an import stores about a person, beside their account. */
const IMPORTED_TABLES = [
  "imported_players",
  "identity_checks",
  "barred_details",
  "safeguards",
  "protection_history",
  "restricted_matches",
  "payout_fingerprints",
  "player_tags",
];

/** A member who is in one of these has a history here, which takes the whole erasure. */
const SIGNS_OF_USE = [
  "login_attempts",
  "compliance_alerts",
  "compliance_cases",
  "cases",
  "privacy_requests",
  "inbox_messages",
];

/** Erases the accounts of an import that is undone. Most were never used, and go together. */
export async function eraseImported(
  platform: Platform,
  tx: Tx,
  memberIds: bigint[],
): Promise<void> {
  const now = platform.clock.now();
  for (const member of await findUsed(tx, memberIds)) await erase(platform, tx, member, now);

  const own = sql`member_id = any(${memberIds}::bigint[])`;
  for (const table of IMPORTED_TABLES) await eraseRows(tx, table, own, "rows");
  // Those that a withdrawal may name have been blanked above.
  await eraseRows(tx, "payout_accounts", sql`${own} and removed_at is null`, "rows");
  await eraseRows(tx, "members", sql`id = any(${memberIds}::bigint[])`, {
    ...erasedAccount(sql`${ALIAS_PREFIX}::text || id`, now),
    type: sql`${MemberType.undone}`,
    status: "closed",
    closed_at: now,
  });
}

function findUsed(tx: Tx, memberIds: bigint[]): Promise<Member[]> {
  const signs = SIGNS_OF_USE.map(
    (table) => sql`exists (select from ${sql.table(table)} where member_id = members.id)`,
  );
  const isAudited = sql`exists (select from audit_log where subject = 'player:' || username)`;
  return tx
    .selectFrom("members")
    .selectAll()
    .where(sql<boolean>`id = any(${memberIds}::bigint[])`)
    .where(sql<boolean>`(${sql.join([...signs, isAudited], sql` or `)})`)
    .execute();
}
