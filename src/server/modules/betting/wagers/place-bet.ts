import { isOutage } from "#platform/database/faults";
import { errorCodeOf } from "#platform/operator-error";
import { type Platform, perProcess } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import type { Bet, Product, Receipt } from "./product.ts";
import { type Order, runBatch } from "./run-batch.ts";

const LARGEST_BATCH = 64;
const SMALLEST_SECOND_BATCH = 24;
const LOOK_AHEAD = 256;
const LONGEST_QUEUE = 4_096;
const STUCK_AFTER_MILLISECONDS = 100;
const DEADLOCK = "40P01";

const refuse = defineRefusals({
  bets_backed_up: {
    status: 503,
    message: "The tables are busy, and this bet was not placed. Try again in {retryAfter} s.",
  },
});

interface Waiting {
  platform: Platform;
  order: Order;
  resolve(answer: Receipt | Refusal): void;
  reject(error: unknown): void;
}

interface Queue {
  waiting: Waiting[];
  lanes: number;
  busyLanes: number;
  lastStart: number;
  /** The members whose wallets the batches under way have locked. */
  busyMembers: Set<bigint>;
}

const queueOf = perProcess(
  ({ engine }): Queue => ({
    waiting: [],
    lanes: engine.kind === "embedded" ? 1 : 2,
    busyLanes: 0,
    lastStart: 0,
    busyMembers: new Set(),
  }),
);

/** The one door for every stake. Bets that wait together share a commit, and are answered after it. */
export function placeBet<Details>(
  platform: Platform,
  product: Product<Details>,
  bet: Bet<Details>,
): Promise<Receipt | Refusal> {
  const queue = queueOf(platform);
  if (queue.waiting.length >= LONGEST_QUEUE) {
    return Promise.resolve(refuse("bets_backed_up", { retryAfter: 1 }));
  }
  return new Promise((resolve, reject) => {
    queue.waiting.push({ platform, order: { product, ...bet }, resolve, reject });
    openLaneIfDue(queue);
  });
}

function openLaneIfDue(queue: Queue): void {
  if (!isLaneDue(queue)) return;
  queue.busyLanes += 1;
  queue.lastStart = performance.now();
  // After this turn of the event loop, so that bets which arrived together start together.
  setImmediate(() => void runLane(queue));
}

/**
 * A second batch keeps the process busy while the first waits for the database. Small batches cost
 * more for each bet, so it waits for enough of them, unless the first is stuck on a lock.
 */
function isLaneDue(queue: Queue): boolean {
  const { waiting, lanes, busyLanes, lastStart } = queue;
  if (waiting.length === 0 || busyLanes === lanes) return false;
  if (busyLanes === 0) return true;
  const isStuck = performance.now() - lastStart > STUCK_AFTER_MILLISECONDS;
  const needed = isStuck ? 1 : SMALLEST_SECOND_BATCH;
  return waiting.length >= needed && nextBatch(queue).length >= needed;
}

async function runLane(queue: Queue): Promise<void> {
  const batch = nextBatch(queue);
  const taken = new Set(batch);
  queue.waiting = queue.waiting.filter((bet) => !taken.has(bet));
  for (const bet of batch) queue.busyMembers.add(memberOf(bet));
  if (batch[0]) await runOrSplit(batch[0].platform, batch);
  for (const bet of batch) queue.busyMembers.delete(memberOf(bet));
  queue.busyLanes -= 1;
  openLaneIfDue(queue);
}

/**
 * Leaves out members who are in a batch under way, or the two would only take turns on a wallet.
 * A batch has one clock, and demo history plays on a clock of its own.
 */
function nextBatch({ waiting, busyMembers }: Queue): Waiting[] {
  const free = waiting.slice(0, LOOK_AHEAD).filter((bet) => !busyMembers.has(memberOf(bet)));
  const clock = free[0]?.platform.clock;
  const otherClock = free.findIndex((bet) => bet.platform.clock !== clock);
  return free.slice(0, Math.min(LARGEST_BATCH, otherClock === -1 ? free.length : otherClock));
}

function memberOf(bet: Waiting): bigint {
  return bet.order.bettor.memberId;
}

/** Halves a batch that fails, until the bet at fault fails alone. */
async function runOrSplit(platform: Platform, bets: Waiting[], retries = 2): Promise<void> {
  try {
    const orders = bets.map((bet) => bet.order);
    const answers = await runBatch(platform, orders);
    for (const [index, answer] of answers.entries()) bets[index]?.resolve(answer);
  } catch (error) {
    if (bets.length > 1 && !isOutage(error)) {
      const half = Math.ceil(bets.length / 2);
      await runOrSplit(platform, bets.slice(0, half));
      await runOrSplit(platform, bets.slice(half));
    } else if (errorCodeOf(error) === DEADLOCK && retries > 0) {
      await runOrSplit(platform, bets, retries - 1);
    } else {
      for (const bet of bets) bet.reject(error);
    }
  }
}
