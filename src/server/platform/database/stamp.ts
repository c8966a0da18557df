import { sql } from "kysely";
import type { Config } from "../config.ts";
import { createKeyring, unknownKey } from "../keyring.ts";
import { OperatorError } from "../operator-error.ts";
import type { AppliedMigration } from "./migrate.ts";
import type { Sql } from "./sql.ts";

export type Stamp = Pick<Config, "mode" | "currency" | "timeZone">;

export interface Contents {
  applied: AppliedMigration[];
  /** Missing until a first start has finished. */
  stamp: Stamp | undefined;
}

/** Says what a database holds, by reading alone. Refuses another program's. */
export async function readContents(db: Sql): Promise<Contents> {
  const tables = await listEveryTable(db);
  if (tables.length === 0) return { applied: [], stamp: undefined };
  const migrations = tables.find(({ name, isNear }) => isNear && name === "migrations");
  // Many programs have a table of this name.
  if (migrations?.columns !== "name checksum applied_at") throw notOurs();
  const applied = await db.selectFrom("migrations").select(["name", "checksum"]).execute();
  if (!applied.some(({ name }) => name === "0001-platform.sql")) {
    if (tables.length > 1 || applied.length > 0) throw notOurs();
    return { applied, stamp: undefined };
  }
  const stamps = db.selectFrom("installation").select(["mode", "currency", "timeZone"]);
  return { applied, stamp: await stamps.$castTo<Stamp>().executeTakeFirst() };
}

/** From the catalogue, which also lists what this user may not read. */
async function listEveryTable(
  db: Sql,
): Promise<{ name: string; isNear: boolean; columns: string }[]> {
  const { rows } = await sql<{ name: string; isNear: boolean; columns: string }>`
    select relname::text as name, nspname = current_schema() as is_near,
      (select string_agg(attname, ' ' order by attnum) from pg_attribute
        where attrelid = pg_class.oid and attnum > 0) as columns
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where relkind in ('r', 'p') and nspname !~ '^pg_' and nspname <> 'information_schema'
      and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'e')`.execute(
    db,
  );
  return rows;
}

function notOurs(): OperatorError {
  return new OperatorError(
    "This database holds tables that are not Evenhand's; give Evenhand an empty database of its own.",
  );
}

export function requireMode({ mode }: Stamp, config: Config): void {
  if (mode === config.mode) return;
  throw new OperatorError(
    `This database belongs to ${mode} mode; pass --mode ${mode}, or use another database.`,
  );
}

/** Another key would seal what the site cannot open. */
export async function requireKeys(db: Sql, config: Config): Promise<void> {
  const { ids } = createKeyring(config);
  for (const { sealed } of await db.selectFrom("storedSecrets").select("sealed").execute()) {
    const [id = ""] = sealed.split(".");
    if (!ids.includes(id)) throw unknownKey(id);
  }
}

/** The currency and the time zone may change until money has moved. */
export async function requireBooks(db: Sql, stamp: Stamp, config: Config): Promise<void> {
  if (stamp.currency === config.currency && stamp.timeZone === config.timeZone) return;
  if (!(await db.selectFrom("transfers").select("id").limit(1).executeTakeFirst())) return;
  throw new OperatorError(
    `This database keeps its books in ${stamp.currency} and ${stamp.timeZone} time; set CURRENCY and TIME_ZONE to those, or use another database.`,
  );
}

export async function writeStamp(db: Sql, { mode, currency, timeZone }: Stamp): Promise<void> {
  await db
    .insertInto("installation")
    .values({ mode, currency, timeZone })
    .onConflict((conflict) => conflict.column("onlyRow").doUpdateSet({ currency, timeZone }))
    .execute();
}

export async function noteBackup(db: Sql, backedUpAt: Date): Promise<void> {
  await db.updateTable("installation").set({ backedUpAt }).execute();
}
