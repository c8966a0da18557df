import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { OperatorError } from "../operator-error.ts";
import { packagePath } from "../package-files.ts";
import { type Engine, runSql } from "./engine.ts";

export interface AppliedMigration {
  name: string;
  checksum: string;
}

interface Migration extends AppliedMigration {
  text: string;
}

export const CREATE_MIGRATIONS_TABLE = `
  create table if not exists migrations (
    name text primary key,
    checksum text not null,
    applied_at timestamptz not null default now()
  )`;

/** Applies each migration that the database lacks, in name order, one transaction each. */
export async function migrate(engine: Engine): Promise<void> {
  await runSql(engine.pool, CREATE_MIGRATIONS_TABLE);
  const { rows } = await runSql(engine.pool, "select name, checksum from migrations");
  for (const migration of compareMigrations(rows, "database").pending) {
    await runSql(engine.pool, `begin; ${scriptOf(migration)}; commit`);
  }
}

export function scriptOf({ name, text, checksum }: Migration): string {
  return `${text}; insert into migrations (name, checksum) values ('${name}', '${checksum}')`;
}

/** Splits this release's migrations by whether they were run. Refuses any that it does not know. */
export function compareMigrations(
  applied: AppliedMigration[],
  holder: "database" | "backup",
): { done: Migration[]; pending: Migration[] } {
  const known = readMigrations();
  for (const { name, checksum } of applied) {
    const ours = known.find((migration) => migration.name === name);
    if (!ours) {
      throw new OperatorError(
        `This ${holder} comes from a newer release of Evenhand (it has ${name}); upgrade Evenhand to open it.`,
      );
    }
    if (ours.checksum !== checksum) {
      throw new OperatorError(
        `The migration ${name} differs from the one that this ${holder} ran; restore the original file.`,
      );
    }
  }
  const names = new Set(applied.map(({ name }) => name));
  return {
    done: known.filter(({ name }) => names.has(name)),
    pending: known.filter(({ name }) => !names.has(name)),
  };
}

function readMigrations(): Migration[] {
  const names = readdirSync(packagePath("migrations")).filter((name) => /^[\w-]+\.sql$/.test(name));
  return names.sort().map((name) => {
    // Git on Windows may check the files out with other line endings.
    const text = readFileSync(packagePath("migrations", name), "utf8").replaceAll("\r\n", "\n");
    return { name, text, checksum: createHash("sha256").update(text).digest("hex") };
  });
}
