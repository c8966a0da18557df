import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { OperatorError } from "../operator-error.ts";
import { packagePath } from "../package-files.ts";
import { type Engine, runSql } from "./engine.ts";

interface Migration {
  name: string;
  text: string;
  checksum: string;
}

/** Applies each migration that the database lacks, in name order, one transaction each. */
export async function migrate(engine: Engine): Promise<void> {
  await runSql(
    engine.pool,
    `create table if not exists migrations (
       name text primary key,
       checksum text not null,
       applied_at timestamptz not null default now()
     )`,
  );
  for (const { name, text, checksum } of await pendingMigrations(engine)) {
    await runSql(
      engine.pool,
      `begin; ${text}; insert into migrations (name, checksum) values ('${name}', '${checksum}'); commit`,
    );
  }
}

async function pendingMigrations(engine: Engine): Promise<Migration[]> {
  const pending = new Map(readMigrations().map((migration) => [migration.name, migration]));
  const { rows } = await runSql(engine.pool, "select name, checksum from migrations");
  for (const applied of rows) {
    const known = pending.get(applied.name);
    if (!known) {
      throw new OperatorError(
        `This database comes from a newer release of Evenhand (it has ${applied.name}); upgrade Evenhand to open it.`,
      );
    }
    if (known.checksum !== applied.checksum) {
      throw new OperatorError(
        `The migration ${applied.name} differs from the one that this database ran; restore the original file.`,
      );
    }
    pending.delete(applied.name);
  }
  return [...pending.values()];
}

function readMigrations(): Migration[] {
  const names = readdirSync(packagePath("migrations")).filter((name) => /^[\w-]+\.sql$/.test(name));
  return names.sort().map((name) => {
    // Git on Windows may check the files out with other line endings.
    const text = readFileSync(packagePath("migrations", name), "utf8").replaceAll("\r\n", "\n");
    return { name, text, checksum: createHash("sha256").update(text).digest("hex") };
  });
}
