import { randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { readConfig } from "#platform/config";
import { runStatement } from "../../scripts/postgres.ts";
import { createApp } from "../../src/server/app.ts";

const made: string[] = [];

export function scratchFolder() {
  return mkdtempSync(join(inject("scratchFolder"), "folder-"));
}

/** The URL of a new PostgreSQL database, which is migrated unless it is asked to be empty. */
export async function newPostgresDatabase({ empty = false } = {}) {
  const server = inject("postgresUrl");
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const template = empty ? "template1" : "migrated";
  await runStatement(`${server}/postgres`, `create database ${name} template ${template}`);
  made.push(name);
  return `${server}/${name}`;
}

/** Autovacuum would go on visiting each, for the rest of the run. */
export async function dropDatabases() {
  for (const name of made.splice(0)) {
    await runStatement(
      `${inject("postgresUrl")}/postgres`,
      `drop database if exists ${name} (force)`,
    );
  }
}

/** A new data folder that holds a migrated embedded database. */
export async function newDataFolder() {
  const folder = scratchFolder();
  cpSync(await embeddedTemplate(), folder, { recursive: true });
  return folder;
}

// Made on first use, because it takes seconds and most test files do not need it.
async function embeddedTemplate() {
  const template = join(inject("scratchFolder"), "embedded-template");
  if (existsSync(template)) return template;
  const folder = scratchFolder();
  const app = await createApp(readConfig({ DATA_DIR: folder }));
  await app.stop();
  if (!existsSync(template)) renameSync(folder, template);
  return template;
}
