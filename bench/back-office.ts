import { type Server, startServer } from "../scripts/built-command.ts";
import { runStatement, startPostgres } from "../scripts/postgres.ts";
import { fillSite } from "./fill-site.ts";
import { watchMemory } from "./resident-memory.ts";
import type { Row } from "./row.ts";
import { callerOf, PASSWORD, signInAsOwner } from "./sign-in.ts";
import { type Caller, timeRatio } from "./time-ratio.ts";
import { waitForRollUps } from "./wait-for-roll-ups.ts";

const MEMBERS = 100_000;
const ROUNDS = 1_000_000;

const daysFromNow = (days: number): string =>
  new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const period = `from=${daysFromNow(-31)}&to=${daysFromNow(1)}`;

const dashboardCalls = [`dashboard?${period}`];
const searchCalls = ["", "pa", "0917 100 5000", "bench5000", "50000"].map(
  (search) => `players?${new URLSearchParams({ search })}`,
);

interface Site extends Caller {
  server: Server;
}

/** The dashboard and player search at full size against a tenth of it, and the memory of a full export. */
export async function measureBackOffice(): Promise<Row> {
  const postgres = await startPostgres({ durable: false });
  const sites: Site[] = [];
  try {
    for (const divisor of [10, 1]) sites.push(await openSite(postgres.url, divisor));
    const [small, large] = sites as [Site, Site];
    const dashboard = await timeRatio(small, large, dashboardCalls);
    const search = await timeRatio(small, large, searchCalls);
    const megabytes = await exportMemory(large);
    return {
      figure: `dashboard ${dashboard.toFixed(2)} ×, search ${search.toFixed(2)} ×, export +${megabytes.toFixed(0)} MB`,
      target: "at most 2 ×, at most 2 ×, under 100 MB",
      met: dashboard <= 2 && search <= 2 && megabytes < 100,
    };
  } finally {
    for (const { server } of sites) await server.stop();
    await postgres.stop();
  }
}

async function openSite(postgresUrl: string, divisor: number): Promise<Site> {
  const databaseUrl = `${postgresUrl}/site_${divisor}`;
  const start = (): Promise<Server> =>
    startServer(["--database-url", databaseUrl, "--no-rate-limits"], { DEMO_PASSWORD: PASSWORD });
  await runStatement(`${postgresUrl}/postgres`, `create database site_${divisor}`);
  const filling = await start();
  try {
    await waitForRollUps(databaseUrl);
    await fillSite(databaseUrl, MEMBERS / divisor, ROUNDS / divisor);
    await waitForRollUps(databaseUrl);
    await runStatement(databaseUrl, "vacuum analyze");
  } finally {
    await filling.stop();
  }

  // A new process, so that the export cannot hide in memory that the roll-ups left behind.
  const server = await start();
  return { server, ...callerOf(`${server.url}/admin/api`, await signInAsOwner(server.url)) };
}

/** How far the server's resident memory rises above where it was, in megabytes. */
async function exportMemory({ server, get }: Site): Promise<number> {
  const stopWatching = watchMemory(server);
  let lines = 0;
  const { body } = await get(`reports/rounds.csv?${period}`);
  for await (const chunk of body as unknown as AsyncIterable<Uint8Array>)
    lines += chunk.filter((byte) => byte === 10).length;
  const megabytes = stopWatching();
  if (lines <= ROUNDS) throw new Error(`The export had only ${lines} lines.`);
  return megabytes;
}
