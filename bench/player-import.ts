import { createHash } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, runCommand } from "../scripts/built-command.ts";
import { runStatement, startPostgres } from "../scripts/postgres.ts";
import { watchMemory } from "./resident-memory.ts";
import type { Row } from "./row.ts";

const FLAT_MEGABYTES = 50;
// With room to spare, Node.js lets garbage pile up for a long time, which would look like growth.
const HEAP_MEGABYTES = 128;
const TITLES =
  "Username,Old id,Password hash,Date of birth,Balance,Mobile,Legal name,Identity verified,ID number,GCash,Daily deposit limit,Excluded until,Marketing consent,Tags,VIP progress,Upline";

/** The time and memory to import 100,000 players against 10,000, each into a new site. */
export async function measurePlayerImport(): Promise<Row> {
  const postgres = await startPostgres({ durable: true });
  const folder = await mkdtemp(join(tmpdir(), "evenhand-import-"));
  try {
    const small = await importPlayers(postgres.url, folder, 10_000);
    const large = await importPlayers(postgres.url, folder, 100_000);
    const ratio = large.seconds / small.seconds;
    const growth = large.megabytes - small.megabytes;
    return {
      figure: `${ratio.toFixed(1)} × (${large.seconds.toFixed(0)} s), ${growth.toFixed(0)} MB more`,
      target: `at most 12 ×, under ${FLAT_MEGABYTES} MB more`,
      met: ratio <= 12 && growth < FLAT_MEGABYTES,
    };
  } finally {
    await postgres.stop();
    await rm(folder, { recursive: true });
  }
}

async function importPlayers(
  server: string,
  folder: string,
  count: number,
): Promise<{ seconds: number; megabytes: number }> {
  await runStatement(`${server}/postgres`, `create database site_${count}`);
  const variables = { DATABASE_URL: `${server}/site_${count}` };
  // This migrates the database, which is no part of the import.
  await runCommand(["staff", "add", "owner"], variables);
  const path = join(folder, `${count}.csv`);
  await writeFile(path, [TITLES, ...Array.from({ length: count }, rowAt)].join("\n"));

  const started = performance.now();
  const NODE_OPTIONS = `--max-old-space-size=${HEAP_MEGABYTES}`;
  const { child, ended } = launch(["import", "players", path], { ...variables, NODE_OPTIONS });
  const stopWatching = watchMemory(child);
  const imported = await ended;
  const measured = { seconds: (performance.now() - started) / 1_000, megabytes: stopWatching() };
  const verified = await runCommand(["ledger", "verify"], variables);
  for (const { status, stdout, stderr } of [imported, verified]) {
    if (status !== 0) throw new Error(stdout.slice(-500) + stderr);
  }
  console.log(`${count} players: ${JSON.stringify(measured)}`);
  return measured;
}

/** Each agent has fifty direct downlines, and one player in fifty is excluded. */
function rowAt(_: unknown, place: number): string {
  const mobile = `0917${String(place).padStart(7, "0")}`;
  const letters = String(place).replace(/\d/g, (digit) => "aebicoduls".charAt(Number(digit)));
  return [
    `user.${place}`,
    place,
    `md5$s$${createHash("md5").update(`s${place}`).digest("hex")}`,
    `${1960 + (place % 40)}-05-17`,
    `${place % 5_000}.25`,
    mobile,
    `Sample Player${letters}`,
    "yes",
    `P${1_000_000 + place}`,
    mobile,
    5_000,
    place % 50 === 7 ? "2099-12-31" : "",
    place % 2 ? "yes" : "no",
    "sample",
    place,
    place > 0 ? `user.${Math.floor((place - 1) / 50)}` : "",
  ].join();
}
