import { startPostgres } from "../scripts/postgres.ts";
import { STEPS_A_WORLD, simulate } from "../test/simulation/simulate.ts";
import type { Row } from "./row.ts";

const STEPS = 100_000;

/** The test's simulation at length, on other seeds than the test's. */
export async function runSimulation(): Promise<Row> {
  const seed = Number(process.env.SEED ?? 1_000);
  const postgres = await startPostgres({ durable: false });
  const startedAt = performance.now();
  const plan = {
    postgresUrl: postgres.url,
    seed,
    worlds: STEPS / STEPS_A_WORLD,
    secondsToShrink: 300,
  };
  const { outcomes, failure } = await simulate(plan).finally(postgres.stop);
  const minutes = (performance.now() - startedAt) / 60_000;

  if (failure) console.error(failure);
  return {
    figure: `${failure ? "a" : "no"} difference in ${outcomes.length} steps, ${minutes.toFixed(0)} minutes`,
    target: `no difference in ${STEPS} steps`,
    met: !failure,
  };
}
