import { sql } from "kysely";
import { sumOf } from "#maths/money";
import { openBooks } from "#modules/base/ledger";
import { hasOpened } from "#modules/base/settings";
import { leaveTeams } from "#modules/business/agents";
import { eraseImported } from "#modules/desks/privacy";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import type { Progress } from "./advance-import.ts";
import { postOpening } from "./bring-players.ts";
import { refuse } from "./refusals.ts";
import type { StoredImport } from "./store.ts";

const ACCOUNTS_A_BATCH = 250;

/** A demo has no real money, so its imports can always be undone. */
export async function checkMayUndo(
  platform: Platform,
  tx: Tx,
  { id }: StoredImport,
): Promise<Refusal | undefined> {
  if (platform.config.mode === "live" && hasOpened(platform)) return refuse("import_after_opening");
  const later = await tx
    .selectFrom("playerImports")
    .select("id")
    .where("id", ">", id)
    .where("state", "in", ["running", "stopped", "done", "undoing"])
    .executeTakeFirst();
  if (later) return refuse("import_has_later");
  const found = await findObstacle(tx, id);
  return found && refuse("import_in_use", found);
}

/** What a rehearsal may have left that is not the import's to take back. */
async function findObstacle(
  tx: Tx,
  importId: bigint,
): Promise<{ username: string; obstacle: string } | undefined> {
  const paid = (table: string) => sql`(
    select coalesce(sum(amount), 0) from ${sql.table(table)} where member_id = own.member_id and status = 'paid')`;
  const { rows } = await sql<{ username: string; obstacle: string }>`
    with own as (select member_id from imported_players where import_id = ${importId}),
    found (member_id, obstacle) as (
      select member_id, 'has an open withdrawal' from own join wallets using (member_id) where held > 0
      union all select member_id, 'holds a bonus or a debt' from own join wallets using (member_id)
        where bonus > 0 or debt < 0
      union all select member_id, 'has an open bet or a seat' from own join rounds using (member_id)
        where status = 'open'
      union all select member_id, 'has a deposit under way' from own join deposits using (member_id)
        where status in ('pending', 'review', 'held')
      union all select member_id, 'holds money that was deposited here; withdraw it'
        from own join wallets using (member_id)
        where member_id in (select member_id from deposits) and cash > 0 and ${paid("deposits")} > ${paid("withdrawals")}
      union all select member_id, 'is in an imported agent''s team; move them out' from placements
        where until is null and exists (select from own where own.member_id = uplines[1])
          and not exists (select from own where own.member_id = placements.member_id)
    )
    select username, obstacle from found join members on members.id = member_id limit 1`.execute(
    tx,
  );
  return rows[0];
}

/** The books keep every entry, so an account is emptied of money and details rather than deleted. */
export async function undoBatch(
  platform: Platform,
  tx: Tx,
  stored: StoredImport,
): Promise<Progress> {
  const lowestFirst = tx
    .selectFrom("importedPlayers")
    .select("memberId")
    .where("importId", "=", stored.id)
    .orderBy("memberId", "desc")
    .limit(ACCOUNTS_A_BATCH);
  const memberIds = column(await lowestFirst.execute(), "memberId");
  if (memberIds.length === 0) return { state: "undone", players: 0, balances: 0n };

  const books = await openBooks(tx, memberIds, platform.clock);
  const taken = sumOf(memberIds.map((memberId) => books.wallet(memberId).cash));
  for (const memberId of memberIds) {
    postOpening(books, stored.id, memberId, -books.wallet(memberId).cash);
  }
  await books.save();
  await leaveTeams(platform, tx, memberIds);
  await eraseImported(platform, tx, memberIds);
  return { players: stored.players - memberIds.length, balances: stored.balances - taken };
}
