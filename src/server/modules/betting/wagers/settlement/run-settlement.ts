import { isOutage } from "#platform/database/faults";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { JudgedBet, Occasion, Settler, WaitingBet } from "./settler.ts";
import { takeStep } from "./take-step.ts";

const MOST_OCCASIONS_A_PASS = 200;
/** One large draw must not hold up the others. */
const TURN_MILLISECONDS = 1_000;

type AnySettler = Settler<Occasion, WaitingBet, JudgedBet>;

/**
 * Settles, corrects or refunds the bets of all that is due, in turns. Every process may run this:
 * each step takes the occasion's lock and reads its state anew, so none is taken twice.
 * An occasion that fails is logged, and left for the next call.
 */
export async function settleDue(platform: Platform, settler: AnySettler): Promise<void> {
  const failed = new Set<bigint>();
  let isWorkLeft = true;
  while (isWorkLeft && !platform.background.stopping.aborted) {
    const limit = MOST_OCCASIONS_A_PASS + failed.size;
    const due = await settler.findDue(platform, limit);
    isWorkLeft = due.length === limit;
    for (const id of due.filter((one) => !failed.has(one))) {
      const turn = await tryTurn(platform, settler, id);
      if (turn === "failed") failed.add(id);
      if (turn === "unfinished") isWorkLeft = true;
    }
  }
}

/** Takes one occasion as far as it can go now, for a caller who waits on it. */
export async function settleOne(
  platform: Platform,
  settler: AnySettler,
  id: bigint,
): Promise<void> {
  let isFinished = false;
  while (!isFinished) isFinished = await takeTurn(platform, settler, id);
}

async function tryTurn(
  platform: Platform,
  settler: AnySettler,
  id: bigint,
): Promise<"finished" | "unfinished" | "failed"> {
  try {
    return (await takeTurn(platform, settler, id)) ? "finished" : "unfinished";
  } catch (error) {
    if (isOutage(error)) throw error;
    platform.log.error({ err: error, id: String(id) }, `A ${settler.name} failed to settle`);
    return "failed";
  }
}

async function takeTurn(platform: Platform, settler: AnySettler, id: bigint): Promise<boolean> {
  const { db } = platform;
  const { draw } = settler;
  if (draw) await inTransaction(db, (tx) => draw(platform, tx, id));
  const deadline = performance.now() + TURN_MILLISECONDS;
  do {
    if (await inTransaction(db, (tx) => takeStep(platform, tx, settler, id))) return true;
  } while (performance.now() < deadline);
  return false;
}
