import { setTimeout as sleep } from "node:timers/promises";
import { BASELINE, buildBaseline } from "./crowd/baseline.ts";
import { withSite } from "./crowd/crowded-site.ts";
import { MixedCrowd } from "./crowd/mixed-crowd.ts";
import { MINUTE } from "./crowd/player.ts";
import type { Row } from "./row.ts";

const TARGET = 2.5;
const GAMES = 30_000;
const LONGEST_CALL = 300;
/** So that no wait can be hidden by moving it from a call to an event. */
const LATEST_RESULT = 1_000;
/**
 * A step ends three seconds into a minute, and lasts at least half of one. So each holds a whole
 * round of baccarat, and the lottery's close and draw.
 */
const STEP = { endsAt: 3_000, shortest: 30_000, settling: 2_000 };
/** Near each limit on the machine of docs/performance.md, since every step takes a minute. */
const FIRST_CROWDS = { baseline: 160, timesBaseline: 17 };
const STRIDE = 1.4;
const MOST_STRIDES = 8;
/** Further steps, each of which halves the gap between the bounds. */
const REFINEMENTS = Number(process.env.BENCH_REFINEMENTS ?? 0);
/** Their sockets come near the usual limit of 20,000 files. */
const MOST_PLAYERS = 12_000;

/** The largest crowd that was served, and the smallest above it that was not. */
interface Bounds {
  served: number;
  tooMany?: number;
}

export async function measureMix(): Promise<Row> {
  const old = await findMostPlayers(FIRST_CROWDS.baseline, buildBaseline());
  if (old.served === 0 || !old.tooMany) throw new Error(`The limit of ${BASELINE} was not found.`);
  const present = await findMostPlayers(FIRST_CROWDS.timesBaseline * old.served);
  const ratio = present.served / old.served;
  return {
    figure: `${ratio.toFixed(2)}: ${show(present)}, against ${show(old)}`,
    target: `${TARGET} × the players of ${BASELINE}`,
    met: ratio >= TARGET,
  };
}

function show({ served, tooMany }: Bounds): string {
  return `${served} players (${tooMany ? `not ${tooMany}` : "the most tried"})`;
}

function findMostPlayers(first: number, baselineMain?: string): Promise<Bounds> {
  return withSite({ members: MOST_PLAYERS, games: GAMES, main: baselineMain }, async (site) => {
    console.log(baselineMain ? BASELINE : "This version");
    const crowd = new MixedCrowd(site.connections, baselineMain !== undefined);
    const bounds: Bounds = { served: 0 };
    async function tryCrowd(wanted: number): Promise<void> {
      const players = Math.min(Math.ceil(wanted / 20) * 20, MOST_PLAYERS);
      bounds[(await isServed(crowd, players)) ? "served" : "tooMany"] = players;
    }

    try {
      await tryCrowd(first);
      for (
        let stride = 0;
        stride < MOST_STRIDES && !(bounds.served && bounds.tooMany);
        stride += 1
      ) {
        await tryCrowd(nextCrowd(bounds));
      }
      for (let step = 0; step < REFINEMENTS; step += 1) await tryCrowd(nextCrowd(bounds));
      return bounds;
    } finally {
      await crowd.resize(0);
    }
  });
}

function nextCrowd({ served, tooMany }: Bounds): number {
  if (tooMany === undefined) return served * STRIDE;
  return served === 0 ? tooMany / STRIDE : Math.sqrt(served * tooMany);
}

async function isServed(crowd: MixedCrowd, players: number): Promise<boolean> {
  await crowd.resize(players);
  await sleep(STEP.settling);
  const earliestEnd = Date.now() + STEP.shortest - STEP.endsAt;
  const seconds = (Math.ceil(earliestEnd / MINUTE) * MINUTE + STEP.endsAt - Date.now()) / 1_000;
  await crowd.measure(seconds);
  const { calls, lateness } = crowd;
  const [median, slow, late] = [
    calls.percentile(50),
    calls.percentile(99),
    lateness.percentile(99),
  ];
  console.log(
    `${players} players: ${(calls.count / seconds).toFixed(0)} calls a second, median ${median.toFixed(0)} ms, 99th percentile ${slow.toFixed(0)} ms; 99% of results and payments known in ${late} ms`,
  );
  return crowd.isConnected && slow < LONGEST_CALL && late < LATEST_RESULT;
}
