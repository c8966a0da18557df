import type { Refusal } from "../refusal.ts";
import { busy } from "./refusals.ts";

/**
 * Counts the requests that the process is working on. One that is still being uploaded, or whose
 * reply is a stream, holds no place, so slow phones cannot fill it.
 */
export interface Capacity {
  refuseIfFull(): Refusal | undefined;
  hold<Value>(work: Promise<Value>): Promise<Value>;
}

export function createCapacity(mostRequests: number): Capacity {
  let requests = 0;
  return {
    refuseIfFull: () => (requests < mostRequests ? undefined : busy()),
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
