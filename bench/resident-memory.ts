import { existsSync, readFileSync } from "node:fs";

type Process = { pid?: number };

/** Reads Linux's /proc. */
export function residentMegabytes({ pid }: Process): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/** The function that it gives ends the watch, with the rise in megabytes. */
export function watchMemory(server: Process): () => number {
  const before = residentMegabytes(server);
  let peak = before;
  const sampling = setInterval(() => {
    // A process that has ended has no figure.
    if (existsSync(`/proc/${server.pid}`)) peak = Math.max(peak, residentMegabytes(server) || 0);
  }, 20).unref();
  return () => {
    clearInterval(sampling);
    return peak - before;
  };
}
