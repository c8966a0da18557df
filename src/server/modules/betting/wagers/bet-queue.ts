import { SECOND } from "#platform/clock";
import { type Platform, perProcess } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import type { Receipt } from "./product.ts";
import type { Order } from "./run-batch.ts";

export interface Waiting {
  platform: Platform;
  order: Order;
  /** By `performance.now()`. */
  arrivedAt: number;
  resolve(answer: Receipt | Refusal): void;
  reject(error: unknown): void;
}

/** The lanes of one process, and the bets that wait for them. */
export interface Queue {
  waiting: Waiting[];
  lanes: number;
  /** When each batch under way began. */
  starts: number[];
  /** The members whose wallets the batches under way have locked. */
  busyMembers: Set<bigint>;
  /** Bets whose shared lock may be stuck, by its name. They take turns in a lane of their own. */
  aside: Map<string, Waiting[]>;
}

export const queueOf = perProcess(
  ({ engine }): Queue => ({
    waiting: [],
    lanes: engine.kind === "embedded" ? 1 : 2,
    starts: [],
    busyMembers: new Set(),
    aside: new Map(),
  }),
);

const LARGEST_BATCH = 64;
/** A bet that has not been taken by then is refused, and has moved nothing. */
const LONGEST_WAIT = 7 * SECOND;
const STALLED_AFTER = 3 * SECOND;

const refuse = defineRefusals({
  bets_backed_up: {
    status: 503,
    message: "The tables are busy, and this bet was not placed. Try again in {retryAfter} s.",
  },
});

export function backedUp(): Refusal {
  return refuse("bets_backed_up", { retryAfter: 1 });
}

/** Refuses those that have waited too long, and gives the rest. */
export function withoutOverdue(bets: Waiting[]): Waiting[] {
  const earliest = performance.now() - LONGEST_WAIT;
  for (const bet of bets) if (bet.arrivedAt < earliest) bet.resolve(backedUp());
  return bets.filter((bet) => bet.arrivedAt >= earliest);
}

/** A batch has one clock, and demo history plays on a clock of its own. */
export function firstBatchOf(bets: Waiting[]): Waiting[] {
  const clock = bets[0]?.platform.clock;
  const otherClock = bets.findIndex((bet) => bet.platform.clock !== clock);
  return bets.slice(0, Math.min(LARGEST_BATCH, otherClock === -1 ? bets.length : otherClock));
}

/** Whether a batch in this process has been running for far longer than any should. */
export function isBetLaneStalled(platform: Platform): boolean {
  return queueOf(platform).starts.some((start) => performance.now() - start > STALLED_AFTER);
}
