import PgBoss from "pg-boss";
import { SECOND } from "./clock.ts";
import { type Engine, runSql } from "./database/engine.ts";
import type { Log } from "./log.ts";

/**
 * Work that runs once among all processes, and is tried again when it fails. A job finds what is
 * due in the tables, so the queue holds nothing that a backup needs.
 */
export interface Jobs {
  /** Defines a job that runs by a cron line, in the site's time zone. */
  schedule(name: string, cron: string, run: () => Promise<void>): void;
  /** Runs a scheduled job as its time does: not if it is running already, here or elsewhere. */
  runIfIdle(name: string): Promise<void>;
  /** Runs a scheduled job in this process, without waiting for its time. */
  runNow(name: string): Promise<void>;
  start(): Promise<void>;
  stop(): Promise<void>;
}

interface Definition {
  cron: string;
  run(): Promise<void>;
}

const ENDS_A_JOB = /^\s*WITH (deleted_jobs AS|results AS \(\s*UPDATE \S+\s*SET completed_on)/;
const RETRIES = { retryLimit: 8, retryDelay: 5, retryBackoff: true };

export function createJobs(engine: Engine, timeZone: string, log: Log): Jobs {
  const definitions = new Map<string, Definition>();
  const running = new Set<string>();

  /** pg-boss does not await a job's last word, so its failure would end the process. */
  function executeSql(text: string, values: unknown[]): Promise<{ rows: unknown[] }> {
    const result = runSql(engine.pool, text, values);
    if (!ENDS_A_JOB.test(text)) return result;
    return result.catch((error: unknown) => {
      log.warn({ err: error }, "A job's end was not recorded, so it will run again");
      return { rows: [{ count: 0 }] };
    });
  }

  const boss = new PgBoss({
    db: { executeSql },
    deleteAfterDays: 7,
  });
  boss.on("error", (error) => log.warn({ err: error }, "The job queue could not be read"));

  async function runNow(name: string): Promise<void> {
    const definition = definitions.get(name);
    if (!definition) throw new Error(`There is no job named ${name}`);
    await definition.run();
  }

  /** The queue starts a job again once it has run for long, whether or not it has ended. */
  async function runIfIdle(name: string): Promise<void> {
    if (running.has(name)) return;
    running.add(name);
    try {
      const unlock = await engine.tryLock(`job ${name}`);
      if (unlock) await runNow(name).finally(unlock);
    } finally {
      running.delete(name);
    }
  }

  async function startWorker(name: string, { cron }: Definition): Promise<void> {
    await boss.createQueue(name, { name, ...RETRIES });
    await boss.schedule(name, cron, {}, { tz: timeZone });
    await boss.work(name, { pollingIntervalSeconds: 30 }, async () => {
      await runIfIdle(name).catch((error: unknown) => {
        log.error({ err: error, job: name }, "A job failed");
        throw error;
      });
    });
  }

  return {
    schedule(name, cron, run) {
      definitions.set(name, { cron, run });
    },
    runIfIdle,
    runNow,
    async start() {
      await boss.start();
      for (const [name, definition] of definitions) await startWorker(name, definition);
    },
    stop: () => boss.stop({ graceful: true, wait: true, close: false, timeout: 5 * SECOND }),
  };
}
