import { readFileSync } from "node:fs";
import type { Server } from "../scripts/built-command.ts";

/** Reads Linux's /proc. */
export function residentMegabytes({ pid }: Server): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/** The function that it gives ends the watch, with the rise in megabytes. */
export function watchMemory(server: Server): () => number {
  const before = residentMegabytes(server);
  let peak = before;
  const sampling = setInterval(() => {
    peak = Math.max(peak, residentMegabytes(server));
  }, 20).unref();
  return () => {
    clearInterval(sampling);
    return peak - before;
  };
}
