import type { Refusal } from "../refusal.ts";
import { refuse } from "./refusals.ts";

/**
 * Counts the requests that the process is working on. One that is still being uploaded, or whose
 * reply is a stream, holds no place, so slow phones cannot fill it.
 */
export interface Capacity {
  refuseIfFull(): Refusal | undefined;
  hold<Value>(work: Promise<Value>): Promise<Value>;
}

const LONGEST_WAIT_SECONDS = 5;

export function createCapacity(mostRequests: number): Capacity {
  let requests = 0;
  return {
    refuseIfFull() {
      if (requests < mostRequests) return undefined;
      // Varied, so that those turned away together do not all come back together.
      return refuse("unavailable", {
        retryAfter: 1 + Math.floor(Math.random() * LONGEST_WAIT_SECONDS),
      });
    },
    async hold(work) {
      requests += 1;
      try {
        return await work;
      } finally {
        requests -= 1;
      }
    },
  };
}
