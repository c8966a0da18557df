import { readFileSync } from "node:fs";
import type { Server } from "../scripts/built-command.ts";

/** Reads Linux's /proc. The function that it gives ends the watch, with the rise in megabytes. */
export function watchMemory({ pid }: Server): () => number {
  const resident = (): number =>
    Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
  const before = resident();
  let peak = before;
  const sampling = setInterval(() => {
    peak = Math.max(peak, resident());
  }, 20);
  return () => {
    clearInterval(sampling);
    return peak - before;
  };
}
