import { isContention, isOutage } from "#platform/database/faults";
import { column, groupedBy } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import {
  backedUp,
  firstBatchOf,
  type Queue,
  queueOf,
  type Waiting,
  withoutOverdue,
} from "./bet-queue.ts";
import type { Bet, Product, Receipt } from "./product.ts";
import { runBatch } from "./run-batch.ts";

const SMALLEST_SECOND_BATCH = 24;
const LOOK_AHEAD = 256;
const LONGEST_QUEUE = 4_096;
const STUCK_AFTER_MILLISECONDS = 100;
const LONGEST_PAUSE_MILLISECONDS = 250;

/** The one door for every stake. Bets that wait together share a commit, and are answered after it. */
export function placeBet<Details>(
  platform: Platform,
  product: Product<Details>,
  bet: Bet<Details>,
): Promise<Receipt | Refusal> {
  return new Promise((resolve, reject) => {
    const order = { product, ...bet };
    enqueue(queueOf(platform), { platform, order, arrivedAt: performance.now(), resolve, reject });
  });
}

function enqueue(queue: Queue, bet: Waiting): void {
  const line = (queue.aside.size > 0 && queue.aside.get(lockNameOf(bet))) || queue.waiting;
  if (line.length < LONGEST_QUEUE) line.push(bet);
  else bet.resolve(backedUp());
  openLaneIfDue(queue);
}

function openLaneIfDue(queue: Queue): void {
  if (!isLaneDue(queue)) return;
  const start = performance.now();
  queue.starts.push(start);
  // After this turn of the event loop, so that bets which arrived together start together.
  setImmediate(() => void runLane(queue, start));
}

/**
 * A second batch keeps the process busy while the first waits for the database. Small batches cost
 * more for each bet, so it waits for enough of them, unless the first is stuck.
 */
function isLaneDue(queue: Queue): boolean {
  const { waiting, lanes, starts } = queue;
  if (waiting.length === 0 || starts.length === lanes) return false;
  if (starts[0] === undefined) return true;
  const needed =
    performance.now() - starts[0] > STUCK_AFTER_MILLISECONDS ? 1 : SMALLEST_SECOND_BATCH;
  return waiting.length >= needed && nextBatch(queue).length >= needed;
}

async function runLane(queue: Queue, start: number): Promise<void> {
  const batch = nextBatch(queue);
  const taken = new Set(batch);
  queue.waiting = withoutOverdue(queue.waiting.filter((bet) => !taken.has(bet)));
  const ifStuck = setTimeout(() => openLaneIfDue(queue), 2 * STUCK_AFTER_MILLISECONDS);

  for (const bet of batch) queue.busyMembers.add(memberOf(bet));
  setAside(queue, await runOrSplit(queue, batch));
  for (const bet of batch) queue.busyMembers.delete(memberOf(bet));

  clearTimeout(ifStuck);
  queue.starts.splice(queue.starts.indexOf(start), 1);
  openLaneIfDue(queue);
}

/** Leaves out members who are in a batch under way, or the two would only take turns on a wallet. */
function nextBatch({ waiting, busyMembers }: Queue): Waiting[] {
  return firstBatchOf(
    waiting.slice(0, LOOK_AHEAD).filter((bet) => !busyMembers.has(memberOf(bet))),
  );
}

function memberOf(bet: Waiting): bigint {
  return bet.order.bettor.memberId;
}

/** Halves a batch that fails, until the bet at fault fails alone. Gives the bets that met a stuck lock. */
async function runOrSplit(queue: Queue, bets: Waiting[]): Promise<Waiting[]> {
  if (!bets[0]) return [];
  try {
    const answers = await runBatch(bets[0].platform, column(bets, "order"));
    for (const bet of bets) {
      const answer = answers.get(bet.order);
      if (answer) bet.resolve(answer);
      else tryAgainSoon(queue, bet);
    }
  } catch (error) {
    if (isContention(error)) return bets;
    if (bets.length > 1 && !isOutage(error)) {
      const half = Math.ceil(bets.length / 2);
      return [
        ...(await runOrSplit(queue, bets.slice(0, half))),
        ...(await runOrSplit(queue, bets.slice(half))),
      ];
    }
    for (const bet of bets) bet.reject(error);
  }
  return [];
}

/** For a bet whose wallet is held. It waits on no connection, and asks less often as time goes by. */
function tryAgainSoon(queue: Queue, bet: Waiting): void {
  const pause = Math.min((performance.now() - bet.arrivedAt) / 8, LONGEST_PAUSE_MILLISECONDS);
  setTimeout(() => {
    if (withoutOverdue([bet]).length > 0) enqueue(queue, bet);
  }, pause);
}

function lockNameOf(bet: Waiting): string {
  return bet.order.product.sharedLock?.(bet.order) ?? `member ${memberOf(bet)}`;
}

/** Nothing says which bet of a batch met the lock. Apart, the others pass at their first turn. */
function setAside(queue: Queue, bets: Waiting[]): void {
  if (bets.length === 0) return;
  const isRunning = queue.aside.size > 0;
  const byLock = [...groupedBy(bets, lockNameOf)];
  const isShared = ([name]: [string, Waiting[]]): number => Number(!name.startsWith("member "));
  for (const [name, group] of byLock.sort((first, second) => isShared(first) - isShared(second))) {
    const line = queue.aside.get(name) ?? [];
    queue.aside.set(name, line);
    line.push(...group);
  }
  if (!isRunning) void runAsideLane(queue);
}

/** Gives each lock a turn. One that comes free sends its bets back to the other lanes. */
async function runAsideLane(queue: Queue): Promise<void> {
  // A map's loop also reaches the entries that are added during it.
  for (const [name, line] of queue.aside) {
    const batch = line.splice(0, firstBatchOf(line).length);
    const stuck = await runOrSplit(queue, batch);
    const left = withoutOverdue([...stuck, ...line]);
    queue.aside.delete(name);
    if (stuck.length > 0 && left.length > 0) queue.aside.set(name, left);
    else for (const bet of left) enqueue(queue, bet);
  }
}
