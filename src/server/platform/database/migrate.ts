import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { OperatorError } from "../operator-error.ts";
import { packagePath } from "../package-files.ts";
import { type Engine, runSql } from "./engine.ts";

export interface AppliedMigration {
  name: string;
  checksum: string;
}

export interface Migration extends AppliedMigration {
  text: string;
}

const MADE_TABLE = /(?<=(?:create (?:unlogged )?table|rename to) )\w+/g;

export const CREATE_MIGRATIONS_TABLE = `
  create table if not exists migrations (
    name text primary key,
    checksum text not null,
    applied_at timestamptz not null default now()
  )`;

/** Applies them in one transaction, so that after a failure the earlier release still runs. */
export async function migrate(engine: Engine, pending: Migration[]): Promise<void> {
  if (pending.length === 0) return;
  const scripts = [CREATE_MIGRATIONS_TABLE, ...pending.map(scriptOf)];
  await runSql(engine.patientPool, `begin; ${scripts.join("; ")}; commit`);
}

/** Those that no migration makes. None in a newer release's database, whose own we cannot know. */
export function tablesOfOthers(applied: AppliedMigration[], tables: string[]): string[] {
  const known = readMigrations();
  if (applied.some(({ name }) => !known.some((ours) => ours.name === name))) return [];
  const made = known.flatMap(({ text }) => text.match(MADE_TABLE) ?? []);
  return tables.filter((name) => name !== "migrations" && !made.includes(name));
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
