import { setTimeout as sleep } from "node:timers/promises";
import { isOutage } from "#platform/database/faults";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { noteFailure } from "./set-aside.ts";
import type { JudgedBet, Occasion, Settler, WaitingBet } from "./settler.ts";
import { type Progress, takeStep } from "./take-step.ts";

const MOST_OCCASIONS_A_PASS = 200;
/** One large draw must not hold up the others. */
const TURN_MILLISECONDS = 1_000;
const PAUSE_FOR_A_WALLET = 20;

type AnySettler = Settler<Occasion, WaitingBet, JudgedBet>;

/**
 * Settles, corrects or refunds the bets of all that is due, in turns. Every process may run this:
 * each step takes the occasion's lock and reads its state anew, so none is taken twice.
 * An occasion that fails, or waits for a held wallet, is left for the next call.
 */
export async function settleDue(platform: Platform, settler: AnySettler): Promise<void> {
  const left = new Set<bigint>();
  let isWorkLeft = true;
  while (isWorkLeft && !platform.background.stopping.aborted) {
    const limit = MOST_OCCASIONS_A_PASS + left.size;
    const due = await settler.findDue(platform, limit);
    isWorkLeft = due.length === limit;
    for (const id of due.filter((one) => !left.has(one))) {
      const turn = await tryTurn(platform, settler, id);
      if (turn === "later") left.add(id);
      if (turn === "more") isWorkLeft = true;
    }
  }
}

/** Takes one occasion as far as it can go now, for a caller who waits on it. */
export async function settleOne(
  platform: Platform,
  settler: AnySettler,
  id: bigint,
): Promise<void> {
  let turn: Turn = "more";
  while (turn === "more") turn = await tryTurn(platform, settler, id);
}

type Turn = Exclude<Progress, "soon">;

async function tryTurn(platform: Platform, settler: AnySettler, id: bigint): Promise<Turn> {
  try {
    return await takeTurn(platform, settler, id);
  } catch (error) {
    if (isOutage(error)) throw error;
    platform.log.error({ err: error, id: String(id) }, `A ${settler.name} failed to settle`);
    await noteFailure(platform.db, { settler: settler.name, occasionId: id });
    return "later";
  }
}

async function takeTurn(platform: Platform, settler: AnySettler, id: bigint): Promise<Turn> {
  const { db } = platform;
  const { draw } = settler;
  if (draw) await inTransaction(db, (tx) => draw(platform, tx, id));

  const deadline = performance.now() + TURN_MILLISECONDS;
  do {
    const progress = await inTransaction(db, (tx) => takeStep(platform, tx, settler, id));
    if (progress === "finished" || progress === "later") return progress;
    if (progress === "soon") await sleep(PAUSE_FOR_A_WALLET);
  } while (performance.now() < deadline);
  return "more";
}
