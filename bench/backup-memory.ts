import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "../scripts/built-command.ts";
import { runStatement, startPostgres } from "../scripts/postgres.ts";
import { fillHistory } from "./fill-history.ts";
import { openHistorySite } from "./history-site.ts";
import { residentMegabytes, watchMemory } from "./resident-memory.ts";
import type { Row } from "./row.ts";

const MEMBERS = 10;
const BETS = 300_000;
const MOST_GROWTH = 1.2;
const SECRET_KEYS = "5a".repeat(32);

interface Peaks {
  backup: number;
  restore: number;
}

/** The peak memory of the two commands, with ten times the rows. The file is encrypted. */
export async function measureBackupMemory(): Promise<Row> {
  const postgres = await startPostgres({ durable: false });
  const folder = await mkdtemp(join(tmpdir(), "evenhand-backups-"));
  try {
    const small = await backUpAndRestore(postgres.url, folder, BETS / 10);
    const large = await backUpAndRestore(postgres.url, folder, BETS);
    const commands = ["backup", "restore"] as const;
    const figures = commands.map(
      (name) => `${name} ${small[name].toFixed(0)} MB, then ${large[name].toFixed(0)} MB`,
    );
    return {
      figure: figures.join("; "),
      target: `at most ${MOST_GROWTH} × as much`,
      met: commands.every((name) => large[name] <= small[name] * MOST_GROWTH),
    };
  } finally {
    await rm(folder, { recursive: true });
    await postgres.stop();
  }
}

async function backUpAndRestore(postgresUrl: string, folder: string, bets: number): Promise<Peaks> {
  const { databaseUrl, stop } = await openHistorySite(postgresUrl, `bets_${bets}`, MEMBERS);
  await stop();
  const history = { wallets: "true", bets: bets / MEMBERS, fromDaysAgo: 30, toDaysAgo: 0 };
  await fillHistory(databaseUrl, history);
  await runStatement(`${postgresUrl}/postgres`, `create database restored_${bets}`);
  const file = join(folder, `${bets}.backup`);
  return {
    backup: await peakOf(["backup", file], databaseUrl),
    restore: await peakOf(["restore", file], `${postgresUrl}/restored_${bets}`),
  };
}

async function peakOf(command: string[], databaseUrl: string): Promise<number> {
  const started = performance.now();
  const { child, ended } = launch(command, { DATABASE_URL: databaseUrl, SECRET_KEYS });
  const atStart = residentMegabytes(child);
  const stopWatching = watchMemory(child);
  const { status, stderr } = await ended;
  if (status !== 0) throw new Error(stderr);
  console.log(`${command[0]} took ${((performance.now() - started) / 1000).toFixed(1)} s`);
  return atStart + stopWatching();
}
