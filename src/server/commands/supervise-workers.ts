import cluster, { type Worker } from "node:cluster";
import { SECOND } from "#platform/clock";
import type { Config } from "#platform/config";
import { createLog } from "#platform/log";
import { sumMetricsForWorkers } from "#platform/metrics";
import { OperatorError } from "#platform/operator-error";
import { LONGEST_STOP, stopOnSignal } from "./stop-on-signal.ts";

/** What a worker tells the primary when it has started, or could not. */
export type WorkerReport = { welcome: string } | { failure: string };

const RESTART_PAUSE = SECOND;

/** Runs the site in several processes on one port, and replaces any that dies. */
export async function superviseWorkers(config: Config): Promise<void> {
  if (!config.databaseUrl) {
    throw new OperatorError(
      "The embedded database serves one process; add --database-url, or drop --workers.",
    );
  }
  const log = createLog(config.logLevel);
  let isRunning = false;
  sumMetricsForWorkers();
  stopOnSignal(
    () => {
      isRunning = false;
      return stopWorkers();
    },
    LONGEST_STOP + 2 * SECOND,
  );

  // One goes first, so that a mistake in the settings is told once.
  const welcome = await startWorker();
  await Promise.all(Array.from({ length: config.workers - 1 }, startWorker));
  isRunning = true;
  console.log(welcome);

  cluster.on("exit", ({ process: { pid } }, code, signal) => {
    if (!isRunning) return;
    log.error({ worker: pid, code, signal }, "A worker ended, and is being replaced");
    setTimeout(() => {
      if (!isRunning) return;
      startWorker().catch((error: unknown) =>
        log.error({ err: error }, "A worker could not start"),
      );
    }, RESTART_PAUSE);
  });
}

function startWorker(): Promise<string> {
  return new Promise((resolve, reject) => {
    const worker = cluster.fork();
    worker.on("error", reject);
    worker.once("exit", () => reject(new OperatorError("A worker ended before it had started.")));
    worker.on("message", (report: WorkerReport | string) => {
      if (typeof report === "string") return;
      if ("welcome" in report) resolve(report.welcome);
      if ("failure" in report) reject(new OperatorError(report.failure));
    });
  });
}

async function stopWorkers(): Promise<void> {
  const workers = Object.values(cluster.workers ?? {}) as Worker[];
  // A frozen worker cannot keep its own limit.
  setTimeout(() => {
    for (const worker of workers) worker.process.kill("SIGKILL");
  }, LONGEST_STOP + SECOND);
  await Promise.all(
    workers.map(
      (worker) => new Promise((resolve) => worker.once("exit", resolve).process.kill("SIGTERM")),
    ),
  );
}
