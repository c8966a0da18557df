import { type Outcome, type Run, randomScript, runWorld, type Script } from "./run-world.ts";
import { shrink } from "./shrink.ts";
import { prepareSites } from "./site/prepare-sites.ts";

import type { Step } from "./step.ts";

export const STEPS_A_WORLD = 250;
/** One works while the other waits for the database. They share nothing. */
const WORLDS_AT_ONCE = 2;

interface Plan {
  /** A PostgreSQL server, without a database name. */
  postgresUrl: string;
  /** Of the first world. Each later one has the next number. */
  seed: number;
  worlds: number;
  secondsToShrink: number;
}

export interface Result {
  outcomes: Outcome[];
  /** The first difference, with its seed and the shortest steps found that show it. */
  failure?: string;
}

/** Many short worlds find more than a long one, and their failures shrink faster. */
export async function simulate({
  postgresUrl,
  seed,
  worlds,
  secondsToShrink,
}: Plan): Promise<Result> {
  const sites = await prepareSites(postgresUrl);
  const outcomes: Outcome[] = [];
  const runOf = async (worldSeed: number, script: Script, subject?: string) =>
    runWorld(await sites.open(worldSeed), script, subject);

  for (let first = 0; first < worlds; first += WORLDS_AT_ONCE) {
    const length = Math.min(WORLDS_AT_ONCE, worlds - first);
    const seeds = Array.from({ length }, (_, place) => seed + first + place);
    const runs = await Promise.all(
      seeds.map((one) => runOf(one, randomScript(one, STEPS_A_WORLD))),
    );

    for (const [place, run] of runs.entries()) {
      const worldSeed = seed + first + place;
      const stepsTaken = outcomes.length + run.steps.length;
      outcomes.push(...run.outcomes);
      if (!run.difference) continue;
      const replay = (steps: Step[]) => runOf(worldSeed, () => steps, run.difference?.subject);
      const shortest = await shrink(run, replay, secondsToShrink);
      return { outcomes, failure: describe(worldSeed, stepsTaken, shortest) };
    }
  }
  return { outcomes };
}

function describe(seed: number, stepsTaken: number, { steps, outcomes, difference }: Run): string {
  const lines = steps.map(({ number, kind, choices }, place) => {
    const verdict = outcomes[place]?.verdict ?? "differs";
    return `${String(number).padStart(5)} ${kind} ${JSON.stringify(choices)}: ${verdict}`;
  });
  return [
    `The site and the model differ after ${stepsTaken} steps. SEED=${seed} starts with that world.`,
    `These ${steps.length} steps show it:`,
    ...lines,
    difference?.message,
  ].join("\n");
}
