import { afterAll } from "vitest";
import { verifyEverything } from "#modules/desks/health";
import { readConfig } from "#platform/config";
import { offlineBeacon } from "../../scripts/built-command.ts";
import { createApp } from "../../src/server/app.ts";
import { seedDemo, seedDemoHistory } from "../../src/server/demo/seed-demo.ts";
import { createClient, newPlayer, PASSWORD } from "./client.ts";
import { createTestClock } from "./clock.ts";
import { newDataFolder, newPostgresDatabase } from "./databases.ts";
import { sendChangesTwice } from "./send-twice.ts";

interface SiteOptions {
  engine?: "postgres" | "embedded";
  /** Settings, as environment variables. Rate limits are off unless RATE_LIMITS is "on". */
  env?: Record<string, string>;
  /** "logins" seeds what a first page needs, and "history" all the demo data. */
  demo?: "logins" | "history";
  log?: unknown;
  /** For a site that must start at a given moment. */
  clock?: ReturnType<typeof createTestClock>;
}

/** The whole server, in this process, on a database of its own. The caller stops it. */
export async function startSite({
  engine = "postgres",
  env = {},
  demo,
  log,
  clock = createTestClock(),
}: SiteOptions = {}) {
  const environment = {
    PORT: "0",
    LOG_LEVEL: "error",
    RATE_LIMITS: "off",
    DEMO_PASSWORD: PASSWORD,
    ...offlineBeacon(env),
    ...(env.DATABASE_URL || env.DATA_DIR ? {} : await newDatabase(engine)),
    ...env,
  };

  // Which jobs fell due would depend on the minute. A test runs those it wants with `runNow`.
  const app = await createApp(readConfig(environment), { clock, log, keepsSchedule: false });
  const { platform } = app;
  if (demo) await seedDemo(platform);
  if (demo === "history") await seedDemoHistory(platform);
  const port = await app.listen();
  const url = `http://127.0.0.1:${port}`;
  // A repeat would use up a quota, or wait for the embedded database's one connection.
  const isSwept = environment.RATE_LIMITS === "off" && platform.engine.kind === "postgres";
  const endSweep = isSwept ? sendChangesTwice(port, app) : undefined;

  return {
    ...app,
    stop() {
      endSweep?.();
      return app.stop();
    },
    url,
    environment,
    clock,
    db: platform.db,
    visitor: createClient(url),
    newPlayer: (options?: Record<string, string>) => newPlayer(url, options),
    ledgerProblems: async () => (await verifyEverything(platform.db)).problems,
    async memberIdOf(player: { username: string }) {
      const members = platform.db.selectFrom("members").select("id");
      return (await members.where("username", "=", player.username).executeTakeFirstOrThrow()).id;
    },
  };
}

/** One site for a whole file or `describe` block: `const site = await siteForSuite()`. */
export async function siteForSuite(options?: SiteOptions) {
  const site = await startSite(options);
  afterAll(site.stop);
  return site;
}

async function newDatabase(engine: string) {
  if (engine === "embedded") return { DATA_DIR: await newDataFolder() };
  return { DATABASE_URL: await newPostgresDatabase() };
}
