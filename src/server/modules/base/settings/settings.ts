import type { z } from "zod";
import { checkVersion } from "#modules/base/audit";
import { SECOND } from "#platform/clock";
import type { Config } from "#platform/config";
import { inTransaction, type Json, type Tx, takeTurns } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";

declare module "#platform/database/sql" {
  interface Tables {
    settings: { section: string; value: Json<object>; version: number };
  }
}

/** A group of settings that staff edit together. Any module may define its own. */
export interface Section<Value extends object> {
  name: string;
  schema: z.ZodType<Value>;
  defaults(config: Config): Value;
  /** Fills in what an editor leaves to the server. */
  complete?(value: Value, before: Value): Value;
  /** Refuses values that are well formed but would not work together. */
  check?(value: Value, platform: Platform): Promise<Refusal | undefined> | Refusal | undefined;
}

/** Sent whenever something that every visitor sees has changed. */
export const SITE_CHANGED = "site";
const REFRESH_EVERY = 30 * SECOND;

type Stored = Map<string, { value: object; version: number }>;
const caches = new WeakMap<object, Stored>();

/** As much of the platform as reading takes, so that a command which changes nothing can read too. */
export type SettingsSource = Pick<Platform, "engine" | "db" | "config">;

function cacheOf({ engine }: SettingsSource): Stored {
  const cache = caches.get(engine) ?? new Map();
  if (!caches.has(engine)) caches.set(engine, cache);
  return cache;
}

/** Reads from memory, so it is safe inside a transaction and on the bet's path. */
export function settingsOf<Value extends object>(
  platform: SettingsSource,
  section: Section<Value>,
): Value {
  const stored = cacheOf(platform).get(section.name);
  const defaults = section.defaults(platform.config);
  return stored ? { ...defaults, ...stored.value } : defaults;
}

/** 0 until the section is first saved. */
export function settingsVersion(platform: SettingsSource, section: { name: string }): number {
  return cacheOf(platform).get(section.name)?.version ?? 0;
}

/** Grows whenever any section is saved. */
export function settingsStamp(platform: Platform): number {
  return [...cacheOf(platform).values()].reduce((sum, { version }) => sum + version, 0);
}

interface SaveOptions {
  /** The version that the editor started from. Any other is refused. */
  version?: number;
  /** Runs in the same transaction. */
  alongside?(tx: Tx): Promise<void>;
}

export async function saveSettings<Value extends object>(
  platform: Platform,
  section: Section<Value>,
  changes: Partial<Value>,
  { version = settingsVersion(platform, section), alongside }: SaveOptions = {},
): Promise<Refusal | undefined> {
  const before = settingsOf(platform, section);
  const given = section.schema.parse({ ...before, ...changes });
  const parsed = section.complete?.(given, before) ?? given;
  const unworkable = await section.check?.(parsed, platform);
  if (unworkable) return unworkable;
  const value = JSON.stringify(parsed);
  const refusal = await inTransaction(platform.db, async (tx) => {
    await takeTurns(tx, `settings ${section.name}`);
    const stored = await tx
      .selectFrom("settings")
      .select("version")
      .where("section", "=", section.name)
      .executeTakeFirst();
    const changedMeanwhile = checkVersion(stored?.version ?? 0, version);
    if (changedMeanwhile) return changedMeanwhile;

    const next = { value, version: version + 1 };
    await tx
      .insertInto("settings")
      .values({ section: section.name, ...next })
      .onConflict((conflict) => conflict.column("section").doUpdateSet(next))
      .execute();
    await alongside?.(tx);
    await announceSiteChange(platform, tx);
    return undefined;
  });
  await loadSettings(platform);
  return refusal;
}

/** Drops every process's cached pages and settings, and has open pages ask again. */
export async function announceSiteChange(platform: Platform, tx: Tx): Promise<void> {
  await platform.signals.send(tx, SITE_CHANGED);
  await announce(platform, tx, "everyone", "site");
}

export async function loadSettings(platform: SettingsSource): Promise<void> {
  const cache = cacheOf(platform);
  for (const row of await platform.db.selectFrom("settings").selectAll().execute()) {
    // Two loads may finish out of order.
    if (row.version > (cache.get(row.section)?.version ?? 0)) cache.set(row.section, row);
  }
}

export async function watchSettings(platform: Platform): Promise<void> {
  const { signals, background } = platform;
  const reload = (): void => background.run("load settings", () => loadSettings(platform));
  signals.on(SITE_CHANGED, reload);
  signals.onGap(reload);
  background.repeat("load settings", REFRESH_EVERY, () => loadSettings(platform));
  await loadSettings(platform);
}
