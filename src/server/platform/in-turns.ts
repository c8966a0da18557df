import { setImmediate as giveWay } from "node:timers/promises";

const LONGEST_TURN_MILLISECONDS = 2;

/** For a long loop on the main thread: whatever else waits is let in between its items. */
export async function* inTurns<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let turnStart = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - turnStart < LONGEST_TURN_MILLISECONDS) continue;
    await giveWay();
    turnStart = performance.now();
  }
}
