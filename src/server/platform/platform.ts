import { type Background, createBackground } from "./background.ts";
import type { Clock } from "./clock.ts";
import { type Config, requireNamedMode } from "./config.ts";
import type { Purpose } from "./database/engine.ts";
import { type Database, lacksDataFolder, openDatabase } from "./database/open-database.ts";
import { createJobs, type Jobs } from "./jobs.ts";
import { createKeyring, type Keyring } from "./keyring.ts";
import type { Log } from "./log.ts";
import { explainDatabaseError } from "./operator-error.ts";
import { createOutbox, type Outbox } from "./outbox.ts";
import { type OwnCheck, prepareDatabase } from "./prepare-database.ts";
import { openSignals, type Signals } from "./signals.ts";

/** What every use case may lean on. It knows nothing about gaming. */
export interface Platform extends Database {
  config: Config;
  clock: Clock;
  log: Log;
  keyring: Keyring;
  signals: Signals;
  jobs: Jobs;
  outbox: Outbox;
  background: Background;
}

export async function openPlatform(
  config: Config,
  clock: Clock,
  log: Log,
  { purpose, check }: { purpose?: Purpose; check?: OwnCheck } = {},
): Promise<Platform> {
  if (lacksDataFolder(config)) requireNamedMode(config);
  const database = await openDatabase(config, log, purpose);
  const { engine, db } = database;
  try {
    await engine.exclusively("migrate", () => prepareDatabase(database, config, clock, check));
  } catch (error) {
    await engine.close();
    throw explainDatabaseError(error);
  }

  return {
    ...database,
    config,
    clock,
    log,
    keyring: createKeyring(config),
    signals: await openSignals(engine),
    jobs: createJobs(engine, config.timeZone, log),
    outbox: createOutbox(db, log),
    background: createBackground(log),
  };
}

export async function closePlatform(platform: Platform): Promise<void> {
  await platform.background.stop();
  await platform.jobs.stop();
  await platform.engine.close();
}

/** State that a module keeps in the process, such as a queue or a cache: made once, on first use. */
export function perProcess<State>(
  create: (platform: Platform) => State,
): (platform: Platform) => State {
  // Keyed by the engine, so that a copy of the platform with another clock shares the state.
  const states = new WeakMap<object, State>();
  return (platform) => {
    if (!states.has(platform.engine)) states.set(platform.engine, create(platform));
    return states.get(platform.engine) as State;
  };
}
