import { sql } from "kysely";
import { hasOpened, loadSettings, type SettingsSource } from "#modules/base/settings";
import { findTroubles, verifyEverything } from "#modules/desks/health";
import { runChecklist } from "#modules/desks/opening";
import { systemClock } from "#platform/clock";
import { type Config, requireLiveSettings } from "#platform/config";
import { CONNECTIONS_A_PROCESS } from "#platform/database/postgres-engine";
import type { Sql } from "#platform/database/sql";
import { createKeyring, unknownKey } from "#platform/keyring";
import { OperatorError } from "#platform/operator-error";
import { requireSameTime } from "#platform/prepare-database";
import { countSealed } from "#platform/reseal";
import { launchServicesOf } from "../launch-services.ts";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { withSiteDatabase } from "./with-site-database.ts";

/** Each says what is wrong and what to do about it. A warning does not fail the run. */
interface Findings {
  problems?: (string | false)[];
  warnings?: (string | false)[];
}

/** Looks a site over, and changes nothing. */
export async function examine(flags: Flags): Promise<void> {
  const config = configFrom(flags);
  await check("Settings", () => checkSettings(config));
  await check("Database", () =>
    withSiteDatabase(config, async (site) => {
      const { db, isOlder, config: own } = site;
      if (config.databaseUrl) await check("PostgreSQL", () => checkPostgres(db, config));
      await check("Keys", () => checkKeys(db, config));
      if (isOlder) {
        return {
          warnings: ["it is from an older release; start Evenhand once, then run this again."],
        };
      }
      await check("Books", async () => ({ problems: (await verifyEverything(db)).problems }));
      await check("Work in hand", () => checkWork(db));
      await checkLaunch(site);
      return checkSite(db, own.mode, config);
    }),
  );
}

async function check(name: string, look: () => Findings | Promise<Findings>): Promise<void> {
  const { problems = [], warnings = [] } = await Promise.resolve().then(look).catch(asFindings);
  const lines = [
    ...problems.filter(Boolean).map((text) => `PROBLEM  ${name}: ${text}`),
    ...warnings.filter(Boolean).map((text) => `warning  ${name}: ${text}`),
  ];
  console.log(lines.join("\n") || `ok       ${name}`);
  if (problems.some(Boolean)) process.exitCode = 1;
}

function asFindings(error: unknown): Findings {
  if (error instanceof OperatorError) return { problems: [error.message] };
  throw error;
}

function checkSettings(config: Config): Findings {
  requireLiveSettings(config);
  if (config.mode === "demo") return {};
  return {
    warnings: [!config.metricsToken && "without METRICS_TOKEN, nobody can read /metrics."],
  };
}

async function checkPostgres(db: Sql, config: Config): Promise<Findings> {
  await requireSameTime(db, systemClock);
  const { rows } = await sql<{ isDurable: boolean; connections: number }>`
    select current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as is_durable,
      current_setting('max_connections')::integer as connections`.execute(db);
  const [server] = rows;
  if (!server) return {};
  const needed = config.workers * CONNECTIONS_A_PROCESS;
  const atRisk =
    !server.isDurable && "a power cut can lose bets; turn fsync and synchronous_commit on.";
  return {
    problems: [
      config.mode === "live" && atRisk,
      server.connections < needed &&
        `the workers may need ${needed} connections, and max_connections is ${server.connections}.`,
    ],
    warnings: [config.mode === "demo" && atRisk],
  };
}

async function checkKeys(db: Sql, config: Config): Promise<Findings> {
  const { ids } = createKeyring(config);
  const used = [...(await countSealed(db)).keys()];
  return {
    problems: used.filter((id) => !ids.includes(id)).map((id) => unknownKey(id).message),
    warnings: [
      used.some((id) => ids.indexOf(id) > 0) &&
        "some values are under an older key; run evenhand secrets rotate before dropping it.",
    ],
  };
}

async function checkWork(db: Sql): Promise<Findings> {
  const troubles = await findTroubles(db, new Date());
  return {
    problems: troubles.map(({ isUrgent, text }) => isUrgent && text),
    warnings: troubles.map(({ isUrgent, text }) => !isUrgent && text),
  };
}

/** What is still to do before opening is no fault of the site, so it only warns. */
async function checkLaunch(site: SettingsSource): Promise<void> {
  await loadSettings(site);
  if (hasOpened(site)) return;
  console.log("The site has not opened yet. Its launch checklist:");
  const items = await runChecklist(site, launchServicesOf(site.config), new Date());
  for (const { title, isDone, detail } of items) {
    await check(`Launch, ${title.toLowerCase()}`, () => ({ warnings: [!isDone && detail] }));
  }
}

async function checkSite(db: Sql, mode: string, config: Config): Promise<Findings> {
  const staff = await db.selectFrom("staff").select("id").limit(1).executeTakeFirst();
  return {
    problems: [mode !== config.mode && `it belongs to ${mode} mode; pass --mode ${mode}.`],
    warnings: [!staff && "nobody can sign in to the back office; run evenhand staff add NAME."],
  };
}
