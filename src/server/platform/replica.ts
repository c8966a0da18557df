import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { SECOND } from "./clock.ts";
import { createKysely } from "./database/create-kysely.ts";
import type { Sql } from "./database/sql.ts";
import type { Platform } from "./platform.ts";

const PATIENCE = 2 * SECOND;
const PAUSE = SECOND / 50;

const identity = sql<string>`(select system_identifier from pg_control_system()) || ' ' || current_database()`;

/**
 * The platform, reading from the replica once that has all that is committed now. So no figure is
 * ever stale: a replica that is late, down or a copy of something else is passed over.
 */
export async function onReplica(platform: Platform): Promise<Platform> {
  const { replica } = platform.engine;
  if (!replica) return platform;
  const db = createKysely(replica.pool);
  const present = await platform.db
    .selectNoFrom([identity.as("name"), sql<string>`pg_current_wal_flush_lsn()`.as("position")])
    .executeTakeFirstOrThrow();

  const deadline = AbortSignal.timeout(PATIENCE);
  try {
    await Promise.race([catchUp(db, present, deadline), failAt(deadline)]);
    return { ...platform, db, patientDb: createKysely(replica.patientPool) };
  } catch (error) {
    platform.log.warn({ err: error }, "The replica was passed over");
    return platform;
  }
}

async function catchUp(
  replica: Sql,
  { name, position }: { name: string; position: string },
  deadline: AbortSignal,
): Promise<void> {
  const state = replica.selectNoFrom([
    sql<boolean>`pg_is_in_recovery() and ${identity} = ${name}`.as("isCopy"),
    sql<boolean>`pg_last_wal_replay_lsn() >= ${position}::pg_lsn`.as("isLevel"),
  ]);
  while (!deadline.aborted) {
    const { isCopy, isLevel } = await state.executeTakeFirstOrThrow();
    if (!isCopy) throw new Error("REPLICA_URL is not a streaming replica of DATABASE_URL");
    if (isLevel) return;
    await sleep(PAUSE);
  }
  throw deadline.reason;
}

async function failAt(deadline: AbortSignal): Promise<never> {
  await once(deadline, "abort");
  throw new Error(`It did not catch up within ${PATIENCE / SECOND} seconds`);
}
