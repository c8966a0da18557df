import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "./log.ts";

/** Work that each process does beside its requests, and that a shutdown waits for. */
export interface Background {
  /** Aborted when the process begins to stop. */
  stopping: AbortSignal;
  run(name: string, work: () => Promise<void>): void;
  repeat(name: string, pauseMilliseconds: number, work: () => Promise<void>): void;
  /** Does repeated work once, without waiting for its time. */
  runNow(name: string): Promise<void>;
  /** Holds this process's repeated work back until the given work is done. */
  withoutRepeats(work: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

export function createBackground(log: Log): Background {
  const controller = new AbortController();
  const stopping = controller.signal;
  // Each repeated task listens while it sleeps, and each call to a webhook while it waits.
  setMaxListeners(200, stopping);
  const running = new Set<Promise<void>>();
  const repeated = new Map<string, () => Promise<void>>();
  let holds = 0;

  function attempt(name: string, work: () => Promise<void>): Promise<void> {
    return work().catch((error: unknown) => log.error({ err: error, task: name }, "A task failed"));
  }

  function run(name: string, work: () => Promise<void>): void {
    if (stopping.aborted) return;
    const task = attempt(name, work).finally(() => running.delete(task));
    running.add(task);
  }

  return {
    stopping,
    run,
    repeat(name, pauseMilliseconds, work) {
      repeated.set(name, work);
      run(name, async () => {
        while (await sleep(pauseMilliseconds, true, { signal: stopping }).catch(() => false)) {
          if (holds === 0) await attempt(name, work);
        }
      });
    },
    async runNow(name) {
      const work = repeated.get(name);
      if (!work) throw new Error(`No work named ${name} is repeated`);
      await work();
    },
    async withoutRepeats(work) {
      holds += 1;
      try {
        await work();
      } finally {
        holds -= 1;
      }
    },
    async stop() {
      controller.abort();
      await Promise.all(running);
    },
  };
}
