import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { playerOf } from "#test/client";
import { newDataFolder, newPostgresDatabase, scratchFolder } from "#test/databases";
import { verifyIdentity } from "#test/identity";
import { startSite } from "#test/site";
import { newStaff } from "#test/staff";
import { runCommand } from "../../scripts/built-command.ts";
import { runStatement } from "../../scripts/postgres.ts";
import { samplePhoto } from "../../src/server/adapters/sandbox/id-photos.ts";

const site = await startSite();
afterAll(site.stop);
const source = { DATABASE_URL: site.environment.DATABASE_URL };
const staff = await newStaff(site);
const player = await site.newPlayer({ deposit: "500", nickname: 'Ña "1",(\\) 😀' });
const round = (await player.rollDice("13.37", "before the backup")).value;
await verifyIdentity(site, player, { staff });
const uploaded = await staff.fetch("POST /admin/api/uploads/banner", await samplePhoto("front"));
const banner = (await uploaded.json()).value.url;
const bytesAt = async (url: string) => Buffer.from(await (await fetch(url)).arrayBuffer());

const newPath = () => join(scratchFolder(), "site.backup");
const emptyDatabase = async () => ({ DATABASE_URL: await newPostgresDatabase({ empty: true }) });

async function succeeds(parameters: string[], variables) {
  expect(await runCommand(parameters, variables)).toMatchObject({ status: 0, stderr: "" });
}

async function backUp(variables) {
  const path = newPath();
  await succeeds(["backup", path], variables);
  return path;
}

function contentOf(path: string) {
  const lines = gunzipSync(readFileSync(path)).toString().trim().split("\n");
  const parts = lines.slice(1, -1).map((line) => JSON.parse(line));
  const itemsOf = (part) => part.rows?.map((row) => part.table + row) ?? JSON.stringify(part);
  return parts.flatMap(itemsOf).sort();
}

await site.platform.jobs.runNow("verify-ledger");
const backup = await backUp(source);

test("a running site goes to the embedded database and back to PostgreSQL with every row and upload", async () => {
  const embedded = { DATA_DIR: await newDataFolder() };
  await succeeds(["restore", backup, "--overwrite"], embedded);
  const postgres = await emptyDatabase();
  await succeeds(["restore", await backUp(embedded)], postgres);

  expect(contentOf(await backUp(postgres))).toEqual(contentOf(backup));
  expect(statSync(backup).mode & 0o777).toBe(0o600);

  const moved = await startSite({ env: postgres });
  onTestFinished(moved.stop);
  const returning = playerOf(moved.url, player.session);
  expect((await returning.rollDice("13.37", "before the backup")).value).toEqual(round);
  expect((await returning.rollDice("1")).success).toBe(true);
  expect(await bytesAt(moved.url + banner)).toEqual(await bytesAt(site.url + banner));
  await moved.platform.jobs.runNow("verify-ledger");
  expect(await moved.db.selectFrom("ledgerChecks").select("problems").execute()).toEqual([
    { problems: 0 },
  ]);
  const slices = moved.db.selectFrom("sealedSlices").selectAll().where("source", "=", "rounds");
  expect(await slices.execute()).toHaveLength(2);
  expect(await moved.ledgerProblems()).toEqual([]);
  await expect(moved.db.deleteFrom("entries").execute()).rejects.toThrow(/append-only/);
  await expect(moved.db.deleteFrom("members").execute()).rejects.toThrow(/foreign key/);
});

test("nothing is overwritten without being told to, and a running site never is", async () => {
  const foreign = await emptyDatabase();
  await runStatement(foreign.DATABASE_URL, "create table recipes (name text)");

  const endings = await Promise.all([
    runCommand(["backup", backup], source),
    runCommand(["restore", backup], source),
    runCommand(["restore", backup, "--overwrite"], source),
    runCommand(["restore", backup, "--overwrite"], foreign),
  ]);

  expect(endings).toMatchObject([
    { status: 1, stderr: expect.stringMatching(/already exists/) },
    { status: 1, stderr: expect.stringMatching(/already holds a site.*--overwrite/) },
    { status: 1, stderr: expect.stringMatching(/is running on this database/) },
    { status: 1, stderr: expect.stringMatching(/not Evenhand's/) },
  ]);
  expect(await player.balance()).toBe(round.sumBalance);
});

test("a live site is not replaced by a demo, nor is another program's database", async () => {
  const live = { DATABASE_URL: await newPostgresDatabase() };
  await runStatement(live.DATABASE_URL, "update installation set mode = 'live'");
  const lookalike = await emptyDatabase();
  await runStatement(lookalike.DATABASE_URL, "create table installation (boiler text)");
  const replace = ["restore", backup, "--overwrite"];

  const endings = await Promise.all([
    runCommand(replace, live),

    runCommand(replace, lookalike),
  ]);

  expect(endings).toMatchObject([
    { status: 1, stderr: expect.stringMatching(/holds a live site/) },

    { status: 1, stderr: expect.stringMatching(/not Evenhand's/) },
  ]);
});

test("a user who may not read everything gets no backup, rather than a part of one", async () => {
  const DATABASE_URL = await newPostgresDatabase();
  const role = `reader_${randomUUID().slice(0, 8)}`;
  const reader = { DATABASE_URL: DATABASE_URL.replace("//postgres@", `//${role}@`) };
  const path = newPath();
  async function refusalAfter(statement: string) {
    await runStatement(DATABASE_URL, statement);
    const { status, stderr } = await runCommand(["backup", path], reader);
    expect([status, existsSync(path)]).toEqual([1, false]);
    return stderr;
  }

  await runStatement(DATABASE_URL, `create user ${role}`);
  const grant = `grant select on all tables in schema public to ${role}`;
  expect(await refusalAfter(grant)).toMatch(/may not read \w+_seq;/);
  expect(await refusalAfter(`revoke all on entries from ${role}`)).toMatch(/may not read entries;/);

  await runStatement(DATABASE_URL, `grant pg_read_all_data to ${role}`);
  expect(contentOf(await backUp(reader))).toEqual(contentOf(await backUp({ DATABASE_URL })));
});

test("a site with keys has an encrypted backup, which opens with its key and only whole", async () => {
  const SECRET_KEYS = "k".repeat(32);
  const keyed = { DATABASE_URL: await newPostgresDatabase(), SECRET_KEYS };
  await runStatement(keyed.DATABASE_URL, "delete from stored_secrets");
  await succeeds(["staff", "add", "boss"], keyed);
  await runStatement(
    keyed.DATABASE_URL,
    `create table scratch (id serial, noise text); update installation set mode = 'live';
    insert into scratch (noise) select gen_random_uuid() from generate_series(1, 20000)`,
  );
  const path = await backUp(keyed);
  const bytes = readFileSync(path);
  const [cut, flipped] = [newPath(), newPath()];
  writeFileSync(cut, bytes.subarray(0, -10));
  writeFileSync(flipped, bytes.with(500, bytes[500] ^ 1));
  const target = { ...(await emptyDatabase()), SECRET_KEYS: `${"n".repeat(32)},${SECRET_KEYS}` };
  const refusal = (words) => ({ status: 1, stderr: expect.stringMatching(words) });

  expect(() => gunzipSync(bytes)).toThrow();
  expect(
    await Promise.all([
      runCommand(["backup", newPath()], { DATABASE_URL: keyed.DATABASE_URL }),
      runCommand(["restore", path], { DATABASE_URL: target.DATABASE_URL }),
      runCommand(["restore", cut], target),
      runCommand(["restore", flipped], target),
      runCommand(["restore", path, "--mode", "demo"], target),
      runCommand(["restore", path, "--overwrite"], keyed),
    ]),
  ).toMatchObject([
    refusal(/not in SECRET_KEYS/),
    refusal(/^This backup was encrypted with a key that is not in SECRET_KEYS/),
    refusal(/is damaged/),
    refusal(/is damaged/),
    refusal(/a live site's backup/),
    refusal(/not Evenhand's \(scratch\)/),
  ]);
  expect(await runCommand(["restore", path], target)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/The books balance/),
    stderr: expect.stringMatching(/left out: scratch\./),
  });
});

const packed = readFileSync(backup);
const edited = (change: (text: string) => string) =>
  gzipSync(change(gunzipSync(packed).toString()));

test.each([
  ["cut short", packed.subarray(0, -2_000), /cannot be unpacked/],
  ["with an edited amount", edited((text) => text.replace("1337000", "1337001")), /checksum/],
  ["without its last line", edited((text) => text.replace(/.*\n$/, "")), /stops before its end/],
  ["of another kind", gzipSync("name,amount\n"), /not an Evenhand backup/],
  ["in a later format", gzipSync('{"evenhandBackup":2}\n'), /newer release/],
])("a file %s is refused before any database is touched", async (_, content, cause) => {
  const path = newPath();
  writeFileSync(path, content);

  const ending = await runCommand(["restore", path, "--overwrite"], source);

  expect(ending).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
});
