import { readConfig } from "#platform/config";
import { createTestClock } from "#test/clock";
import { createApp } from "../../../src/server/app.ts";
import { OPENING_TIME } from "../model/model.ts";

/**
 * The whole server, on a frozen clock and with its timers stopped, so that nothing happens unless
 * a step asks for it. Work that a request leaves behind is done by `rest`.
 */
export async function startApp(databaseUrl: string) {
  const clock = createTestClock();
  clock.set(new Date(OPENING_TIME));
  const variables = {
    DATABASE_URL: databaseUrl,
    PORT: "0",
    LOG_LEVEL: "error",
    RATE_LIMITS: "off",
  };
  const app = await createApp(readConfig(variables), { clock, keepsSchedule: false });
  const { platform } = app;
  await platform.background.stop();

  const leftBehind: (() => Promise<void>)[] = [];
  platform.background = {
    ...platform.background,
    stopping: new AbortController().signal,
    run: (_name, work) => leftBehind.push(work),
  };

  async function rest(): Promise<void> {
    for (const work of leftBehind.splice(0)) await work();
    const due = platform.db.selectFrom("outbox").select("id").where("failures", "=", 0).limit(1);
    while (await due.executeTakeFirst()) await platform.outbox.drain();
  }

  return { platform, clock, rest, stop: app.stop, port: await app.listen() };
}

export type App = Awaited<ReturnType<typeof startApp>>;
