import { sql } from "kysely";
import type { Tx } from "./database/sql.ts";
import { bringUpToDate, DIGEST_LENGTH, hashWith } from "./keyed-digests.ts";
import type { Platform } from "./platform.ts";
import { storedSecret } from "./stored-secrets.ts";
import { createToken } from "./tokens.ts";

// What was hashed is often not kept, so a new key hashes the old hash again. The stored secret
// lists the keys in order, and a hash starts with how many have been added since the first.

interface HashColumn {
  table: string;
  column: string;
  /** The column with which it is unique, if any. */
  uniqueWith?: string;
}

const HASHES_A_STATEMENT = 2_000;

/** Call it outside any transaction. */
export async function readHashKeys(platform: Platform, name: string): Promise<string[]> {
  return (await storedSecret(platform, name, createToken)).split(" ");
}

/** Call it outside any transaction. */
export async function keyedHasher(
  platform: Platform,
  name: string,
): Promise<(text: string) => string> {
  const keys = await readHashKeys(platform, name);
  return (text) => hashWith(keys, text);
}

/** Puts every hash under the newest key, after adding one if asked to. Says whether any changed. */
export async function rehash(
  { keyring }: Platform,
  tx: Tx,
  { name, columns }: { name: string; columns: HashColumn[] },
  { addsKey }: { addsKey: boolean },
): Promise<boolean> {
  const secret = tx.selectFrom("storedSecrets").select("sealed").where("name", "=", name);
  const stored = await secret.forUpdate().executeTakeFirst();
  if (!stored) return false;
  const keys = keyring.open(stored.sealed).toString().split(" ");
  if (addsKey) {
    keys.push(createToken());
    const sealed = keyring.seal(keys.join(" "));
    await tx.updateTable("storedSecrets").set({ sealed }).where("name", "=", name).execute();
  }
  if (keys.length === 1) return false;

  let changed = 0;
  for (const place of columns) changed += await rehashColumn(tx, place, keys.slice(1));
  return changed > 0;
}

async function rehashColumn(tx: Tx, place: HashColumn, added: string[]): Promise<number> {
  const [table, column] = [sql.table(place.table), sql.ref(place.column)];
  const { rows } = await sql<{ hash: string }>`
    select distinct ${column} as hash from ${table}
    where length(${column}) >= ${DIGEST_LENGTH} and ${column} not like ${`${added.length}.%`}`.execute(
    tx,
  );
  const hasNoTwin = place.uniqueWith
    ? sql`not exists (select from ${table} as twin where twin.${column} = given.fresh
        and twin.${sql.ref(place.uniqueWith)} = own.${sql.ref(place.uniqueWith)})`
    : sql`true`;

  for (let start = 0; start < rows.length; start += HASHES_A_STATEMENT) {
    const stale = rows.slice(start, start + HASHES_A_STATEMENT).map(({ hash }) => hash);
    const fresh = stale.map((hash) => bringUpToDate(hash, added));
    await sql`
      update ${table} as own set ${column} = given.fresh
      from unnest(${stale}::text[], ${fresh}::text[]) as given (stale, fresh)
      where own.${column} = given.stale and ${hasNoTwin}`.execute(tx);
  }
  return rows.length;
}
