import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool } from "kysely";
import type pg from "pg";
import type { Config } from "../config.ts";
import type { Log } from "../log.ts";
import type { Engine } from "./engine.ts";
import { openPostgresEngine } from "./postgres-engine.ts";
import type { Sql, Tables } from "./sql.ts";

export interface Database {
  engine: Engine;
  db: Sql;
  /** For batches of bets only: each distinct statement stays prepared. */
  betDb: Sql;
}

export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const engine = await openEngine(config, log);
  const db = createKysely(engine.pool);
  const betDb = engine.kind === "embedded" ? db : createKysely(preparing(engine.betPool));
  return { engine, db, betDb };
}

async function openEngine(config: Config, log: Log): Promise<Engine> {
  if (config.databaseUrl) return openPostgresEngine(config.databaseUrl, log);
  const { openEmbeddedEngine } = await import("./embedded-engine.ts");
  return openEmbeddedEngine(config.dataDir);
}

function createKysely(pool: PostgresPool): Sql {
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

const MOST_PREPARED_STATEMENTS = 200;

/** Names each statement, so that PostgreSQL parses and plans it once a connection. */
function preparing(pool: pg.Pool): PostgresPool {
  const names = new Map<string, string>();

  function nameOf(text: string): string | undefined {
    if (!names.has(text) && names.size < MOST_PREPARED_STATEMENTS) {
      names.set(text, `bet_${names.size}`);
    }
    return names.get(text);
  }

  async function connect(): Promise<object> {
    const client = await pool.connect();
    return {
      query: (text: string, values: unknown[]) =>
        client.query({ name: nameOf(text), text, values }),
      release: () => client.release(),
    };
  }

  return { connect, end: () => pool.end() } as PostgresPool;
}
