import { setTimeout as sleep } from "node:timers/promises";
import { sitDown, withAudience } from "./crowd/audience.ts";
import { anyOf } from "./crowd/crowded-site.ts";
import { call, registerMembers } from "./register-members.ts";
import { residentMegabytes } from "./resident-memory.ts";
import type { Row } from "./row.ts";

const MINUTES = 10;
const DICE_PLAYERS = 20;
const FLAT = 1.1;

/** The crowd watches a table, while some phones reconnect and others bet. Memory must not creep. */
export function measureSoak(): Promise<Row> {
  return withAudience(async ({ server, phones, audience }) => {
    const tokens = await registerMembers(server.url, DICE_PLAYERS);
    const deadline = Date.now() + MINUTES * 60_000;
    const keepDoing = async (pause: number, work: () => unknown): Promise<void> => {
      for (; Date.now() < deadline; await sleep(pause)) await work();
    };
    const samples: number[] = [];
    const dice = { gameId: "dice", stake: "1.00", bet: { over: 50 } };
    await Promise.all([
      keepDoing(1_000, () => samples.push(residentMegabytes(server))),
      keepDoing(50, () => sitDown(anyOf(phones), audience)),
      ...tokens.map((token) =>
        keepDoing(100, () => call(server.url, "POST /wps/game/play", dice, token)),
      ),
    ]);

    await audience.waitForResult();

    // The first fifth is the heap finding its size.
    const [early, late] = [medianOfFifth(samples, 1), medianOfFifth(samples, 4)];
    return {
      figure: `${early.toFixed(0)} MB in minutes 3 and 4, ${late.toFixed(0)} MB in 9 and 10`,
      target: `at most ${FLAT} × as much`,
      met: late <= early * FLAT,
    };
  });
}

function medianOfFifth(samples: number[], fifth: number): number {
  const size = Math.floor(samples.length / 5);
  const part = samples.slice(fifth * size, (fifth + 1) * size);
  return part.sort((first, second) => first - second)[Math.floor(size / 2)] ?? 0;
}
