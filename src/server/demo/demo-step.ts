import type { Author } from "#modules/base/audit";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";

declare module "#platform/database/sql" {
  interface Tables {
    demoSeeds: { name: string };
  }
}

/** One part of the demo data, made by the real use cases. If it is interrupted it runs again whole. */
export interface DemoStep {
  name: string;
  run(platform: Platform): Promise<void>;
}

/** Runs each step that this database has not finished yet, in one process at a time. */
export function runDemoSteps(platform: Platform, lock: string, steps: DemoStep[]): Promise<void> {
  const { db, engine, background } = platform;
  return engine.exclusively(lock, async () => {
    const finished = await db.selectFrom("demoSeeds").select("name").execute();
    for (const { name, run } of steps) {
      if (finished.some((step) => step.name === name)) continue;
      await run(platform);
      if (background.stopping.aborted) return;
      await db.insertInto("demoSeeds").values({ name }).execute();
    }
  });
}

/** The same platform, on a clock that stands at another moment. */
export function at(platform: Platform, moment: Date): Platform {
  return { ...platform, clock: { now: () => moment } };
}

/** Demo data is ours, so a refusal of it is a bug. */
export function accepted<Value>(answer: Value | Refusal): Value {
  if (isRefusal(answer)) throw new Error(`Demo data was refused: ${answer.code}`);
  return answer;
}

export function demoAuthor({ clock }: Platform): Author {
  return { username: "demo data", address: "local", now: clock.now() };
}
