import { sql } from "kysely";
import type { PlayerImport } from "#contract/admin/player-imports";
import { column, inTransaction, type Sql, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { bringPlayers, type Keys, readKeys } from "./bring-players.ts";
import { findLateClashes, isAlreadyThere } from "./find-clashes.ts";
import { presentImport } from "./read-imports.ts";
import { lockImports, type StagedRow, type StoredImport, updateImport } from "./store.ts";
import { undoBatch } from "./undo-import.ts";

const ROWS_A_BATCH = 250;

function findUnfinished(db: Sql, id?: bigint): Promise<StoredImport | undefined> {
  const unfinished = db.selectFrom("playerImports").where("state", "in", ["running", "undoing"]);
  const among = id ? unfinished.where("id", "=", id) : unfinished;
  return among.selectAll().orderBy("id").limit(1).executeTakeFirst();
}

/**
 * Takes one batch of an import, or of the oldest unfinished one. A batch is one transaction, which
 * also deletes its rows, so any process can go on after a kill. Gives nothing if none is under way.
 */
export async function advanceImport(
  platform: Platform,
  id?: bigint,
): Promise<PlayerImport | undefined> {
  if (!(await findUnfinished(platform.db, id))) return undefined;
  const keys = await readKeys(platform);
  return inTransaction(platform.patientDb, async (tx) => {
    await lockImports(tx);
    const stored = await findUnfinished(tx, id);
    if (!stored) return undefined;
    await lookUpByIndex(tx);
    const step = stored.state === "running" ? importBatch : undoBatch;
    const changes = await step(platform, tx, stored, keys);
    const changedAt = platform.clock.now();
    return presentImport(await updateImport(tx, stored.id, { ...changes, changedAt }));
  });
}

/** The tables grow faster than their statistics, and a plan that reads one whole slows each batch. */
async function lookUpByIndex(tx: Tx): Promise<void> {
  await sql`select set_config(name, 'off', true)
    from unnest('{enable_seqscan,enable_hashjoin,enable_mergejoin}'::text[]) as name`.execute(tx);
}

export async function finishImports(platform: Platform): Promise<void> {
  while (!platform.background.stopping.aborted && (await advanceImport(platform)));
}

export type Progress = Partial<Omit<StoredImport, "totals">>;

async function importBatch(
  platform: Platform,
  tx: Tx,
  stored: StoredImport,
  keys: Keys,
): Promise<Progress> {
  const rows = await nextRows(tx, stored.id);
  if (rows.length === 0) return { state: "done" };
  const places = column(rows, "place");
  const problemCount = await findLateClashes(platform, tx, stored.id, places);
  if (problemCount > 0) return { state: "stopped", problemCount };

  const fresh = rows.filter(({ isThere }) => !isThere);
  const matches = fresh.length > 0 ? await bringPlayers(platform, tx, fresh, keys) : 0;
  const held = await readBack(tx, column(rows, "username"));
  await tx
    .deleteFrom("importRows")
    .where("importId", "=", stored.id)
    .where(sql<boolean>`place = any(${places}::integer[])`)
    .execute();
  return {
    players: stored.players + held.players,
    balances: stored.balances + held.balances,
    added: stored.added + fresh.length,
    matches: stored.matches + matches,
  };
}

/** Rows of one depth, so that every upline is on the site before its downlines. */
async function nextRows(tx: Tx, importId: bigint): Promise<(StagedRow & { isThere: boolean })[]> {
  const first = tx
    .selectFrom("importRows")
    .selectAll()
    .where("importId", "=", importId)
    .orderBy("depth")
    .orderBy("place")
    .limit(ROWS_A_BATCH);
  const rows = await tx
    .selectFrom(first.as("staged"))
    .selectAll()
    .select(isAlreadyThere.as("isThere"))
    .orderBy("depth")
    .orderBy("place")
    .execute();
  return rows.filter(({ depth }) => depth === rows[0]?.depth);
}

/** An opening balance is an account's first entry. */
function readBack(
  tx: Tx,
  usernames: (string | null)[],
): Promise<{ players: number; balances: bigint }> {
  const opening = sql`(
    select case when kind = 'opening_balance' then amount end
    from (select * from entries where member_id = members.id order by id limit 1) as first
    join transfers on transfers.id = transfer_id)`;
  return tx
    .selectFrom("members")
    .select(sql<number>`count(*)::integer`.as("players"))
    .select(sql<bigint>`coalesce(sum(${opening}), 0)::bigint`.as("balances"))
    .where(sql<boolean>`username = any(${usernames}::text[])`)
    .executeTakeFirstOrThrow();
}
