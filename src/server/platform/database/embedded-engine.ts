import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { createPgConfig } from "@electric-sql/pglite/node-postgres";
import pg from "pg";
import { SECOND } from "../clock.ts";
import { errorCodeOf, OperatorError } from "../operator-error.ts";
import { columnTypes, type Engine } from "./engine.ts";
import { lockFolder } from "./lock-folder.ts";

const extensions = { pg_trgm };

export async function openEmbeddedEngine(dataDir: string, path: string): Promise<Engine> {
  if (existsSync(path) && !existsSync(join(path, "PG_VERSION"))) {
    throw new OperatorError(`${path} is not Evenhand's; choose another folder with --data-dir.`);
  }
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new OperatorError(
      `Cannot create the data folder ${dataDir} (${errorCodeOf(error)}); choose another with --data-dir.`,
    );
  });
  const unlock = await lockFolder(dataDir);

  if (!existsSync(path)) await createDatabase(path);

  const pglite = await PGlite.create(path, { extensions });
  const pool = new pg.Pool({
    ...(createPgConfig(pglite) as pg.PoolConfig),
    types: columnTypes,
    max: 1,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: 30 * SECOND,
  });

  return {
    kind: "embedded",
    pool,
    betPool: pool,
    patientPool: pool,
    isListening: () => true,
    tryLock: async () => async () => undefined,
    async listen(channel, listener) {
      const client = await pool.connect();
      client.on("notification", ({ payload }) => listener.onNotification(payload ?? ""));
      await client.query(`listen ${channel}`);
      client.release();
    },
    exclusively: (_name, work) => work(),
    async close() {
      await pool.end();
      await pglite.close();
      await unlock();
    },
  };
}

// Made aside and then renamed, so that a first start that is interrupted leaves no half database.
async function createDatabase(path: string): Promise<void> {
  const unfinished = `${path}.new`;
  await rm(unfinished, { recursive: true, force: true });
  const pglite = await PGlite.create(unfinished, { extensions });
  await pglite.close();
  await rename(unfinished, path);
}
