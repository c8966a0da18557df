import { setTimeout as sleep } from "node:timers/promises";
import { BASELINE, buildBaseline } from "./crowd/baseline.ts";
import { withSite } from "./crowd/crowded-site.ts";
import { MixedCrowd } from "./crowd/mixed-crowd.ts";
import type { Row } from "./row.ts";

const TARGET = 2.5;
const GAMES = 30_000;
const LONGEST_CALL = 300;
/** So that no wait can be hidden by moving it from a call to an event. */
const LATEST_RESULT = 1_000;
/** One round of baccarat. */
const STEP_SECONDS = 30;
const SETTLING = 2_000;
const STEPS = Number(process.env.BENCH_STEPS ?? 4);
const FIRST_CROWD = Number(process.env.BENCH_PLAYERS ?? 600);
const STRIDE = 1.5;
/** Their sockets come near the usual limit of 20,000 files. */
const MOST_PLAYERS = 7_000;

/** The largest crowd that was served, and the smallest above it that was not. */
interface Bounds {
  served: number;
  tooMany?: number;
}

export async function measureMix(): Promise<Row> {
  const old = await findMostPlayers(FIRST_CROWD, buildBaseline());
  const present = await findMostPlayers(TARGET * (old.tooMany ?? old.served));
  const ratio = present.served / old.served;
  return {
    figure: `${ratio.toFixed(2)}: ${show(present)}, against ${show(old)}`,
    target: `${TARGET} × the players of ${BASELINE}`,
    // With only one bound, the baseline's limit was not found.
    met: old.served > 0 && old.tooMany !== undefined && ratio >= TARGET,
  };
}

function show({ served, tooMany }: Bounds): string {
  return `${served} players (${tooMany ? `not ${tooMany}` : "the most tried"})`;
}

function findMostPlayers(first: number, baselineMain?: string): Promise<Bounds> {
  return withSite({ members: MOST_PLAYERS, games: GAMES, main: baselineMain }, async (site) => {
    console.log(baselineMain ? BASELINE : "This version");
    const crowd = new MixedCrowd(site.server.url, baselineMain !== undefined);
    const bounds: Bounds = { served: 0 };
    try {
      for (let step = 0; step < STEPS; step += 1) {
        const wanted = step === 0 ? first : nextCrowd(bounds);
        const players = Math.min(Math.ceil(wanted / 20) * 20, MOST_PLAYERS);
        bounds[(await isServed(crowd, players)) ? "served" : "tooMany"] = players;
      }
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
  await sleep(SETTLING);
  await crowd.measure(STEP_SECONDS);
  const { calls, lateness } = crowd;
  const [median, slow, late] = [calls.percentile(50), calls.percentile(99), lateness.percentile(99)];
  console.log(
    `${players} players: ${(calls.count / STEP_SECONDS).toFixed(0)} calls a second, median ${median.toFixed(0)} ms, 99th percentile ${slow.toFixed(0)} ms; 99% of results and payments known in ${late} ms`,
  );
  return crowd.isConnected && slow < LONGEST_CALL && late < LATEST_RESULT;
}
