import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "#platform/config";
import { newDataFolder, newPostgresDatabase, scratchFolder } from "#test/databases";
import { startSite } from "#test/site";
import { runCommand, startServer } from "../../scripts/built-command.ts";
import { runStatement } from "../../scripts/postgres.ts";
import { createApp } from "../../src/server/app.ts";

const start = ["start", "--port", "0"];
const LIVE = { MODE: "live", PUBLIC_URL: "https://play.example", SECRET_KEYS: "k".repeat(32) };

async function expectRefusal(parameters, variables, words) {
  const { status, stderr } = await runCommand(parameters, variables);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^[^\n]+\.\n$/) });
  expect(stderr).toMatch(words);
}

async function shapeOf(url: string) {
  const columns = `select table_name, column_name from information_schema.columns
    where table_schema not in ('pg_catalog', 'information_schema') order by 1, 2`;
  return (await runStatement(url, columns)).rows;
}

/** Takes back one migration, so that this release has something to write. */
function makeOlder(url: string) {
  return runStatement(
    url,
    "alter table installation drop history; delete from migrations where name like '0260-%'",
  );
}

async function olderLiveSite() {
  const env = { ...LIVE, DATABASE_URL: await newPostgresDatabase() };
  await runStatement(
    env.DATABASE_URL,
    "update installation set mode = 'live'; delete from stored_secrets",
  );
  const site = await startSite({ env: { ...env, RATE_LIMITS: "on" } });
  await makeOlder(env.DATABASE_URL);
  return { env, stop: site.stop };
}

test("no command writes to an older live site as a demo, with another key, or while it runs", async () => {
  const { env, stop } = await olderLiveSite();
  const { DATABASE_URL, SECRET_KEYS } = env;
  const before = await shapeOf(DATABASE_URL);

  await expectRefusal(start, env, /older release is running.*stop every process/);
  await stop();
  for (const command of [start, ["staff", "add", "boss"], ["seeds", "renew"]]) {
    await expectRefusal(command, { DATABASE_URL }, /belongs to live mode/);
  }
  await expectRefusal(["secrets", "rotate"], { DATABASE_URL, SECRET_KEYS }, /belongs to live/);
  await expectRefusal(start, { ...env, SECRET_KEYS: "x".repeat(32) }, /not in SECRET_KEYS/);

  expect(await shapeOf(DATABASE_URL)).toEqual(before);
});

test("a live site is backed up before it is migrated, or is not migrated", async () => {
  const { env, stop } = await olderLiveSite();
  await stop();
  const before = await shapeOf(env.DATABASE_URL);
  const DATA_DIR = scratchFolder();
  writeFileSync(join(DATA_DIR, "file"), "");

  await expectRefusal(start, { ...env, DATA_DIR: join(DATA_DIR, "file") }, /backed up.*DATA_DIR/);
  expect(await shapeOf(env.DATABASE_URL)).toEqual(before);

  await (await startServer([], { ...env, DATA_DIR })).stop();
  expect(readdirSync(DATA_DIR)).toEqual([
    expect.stringMatching(/^before-upgrade.*backup$/),
    "file",
  ]);
});

test.each([
  "create table recipes (name text)",
  "create table migrations (id serial, name text); create table entries (id serial)",
  "create schema shop; create table shop.orders (id serial)",
])("another program's database is refused untouched: %s", async (statement) => {
  const DATABASE_URL = await newPostgresDatabase({ empty: true });
  await runStatement(DATABASE_URL, statement);
  const before = await shapeOf(DATABASE_URL);

  await expectRefusal(start, { DATABASE_URL }, /not Evenhand's/);
  await expectRefusal(["ledger", "verify"], { DATABASE_URL }, /not Evenhand's/);

  expect(await shapeOf(DATABASE_URL)).toEqual(before);
});

test("another program's folder named database is refused untouched", async () => {
  const DATA_DIR = scratchFolder();
  mkdirSync(join(DATA_DIR, "database", "seeds"), { recursive: true });
  await expectRefusal(start, { DATA_DIR }, /not Evenhand's/);
  expect(readdirSync(join(DATA_DIR, "database"))).toEqual(["seeds"]);
});

test("a flag beats a variable, and two places or an empty one are refused", async () => {
  const DATABASE_URL = await newPostgresDatabase();
  const folder = await newDataFolder();
  const add = ["staff", "add", "boss", "--data-dir"];

  expect((await runCommand([...add, folder], { DATABASE_URL })).stdout).toContain(folder);
  await expectRefusal([...add, folder, "--database-url", DATABASE_URL], {}, /drop one/);
  await expectRefusal([...add, ""], { DATABASE_URL }, /--data-dir is empty/);

  expect((await runStatement(DATABASE_URL, "select from staff")).rowCount).toBe(0);
});

test("a new database with a live site's settings waits until the mode is named", async () => {
  const DATABASE_URL = await newPostgresDatabase({ empty: true });
  const DATA_DIR = join(scratchFolder(), "new");
  const { PUBLIC_URL, SECRET_KEYS } = LIVE;

  await expectRefusal(start, { DATABASE_URL, PUBLIC_URL }, /MODE=live or MODE=demo/);
  await expectRefusal(["staff", "add", "boss"], { DATA_DIR, SECRET_KEYS }, /MODE=live or/);
  expect([await shapeOf(DATABASE_URL), existsSync(DATA_DIR)]).toEqual([[], false]);

  const named = { DATABASE_URL, SECRET_KEYS, MODE: "demo" };
  expect(await runCommand(["staff", "add", "boss"], named)).toMatchObject({ status: 0 });
});

test("live mode believes a proxy on its own host, and must be told of any other", async () => {
  expect(readConfig(LIVE).trustedProxies).toEqual(["127.0.0.0/8", "::1"]);
  expect(readConfig({}).trustedProxies).toEqual([]);
  const exposed = { ...LIVE, HOST: "0.0.0.0", DATABASE_URL: await newPostgresDatabase() };
  await expect(createApp(readConfig(exposed))).rejects.toThrow(/Live mode needs TRUSTED_PROXIES/);
});

test("a live host whose clock is off does not start", async () => {
  const { env, stop } = await olderLiveSite();
  onTestFinished(stop);
  const clock = { now: () => new Date(Date.now() + 60_000) };
  await expect(createApp(readConfig(env), { clock })).rejects.toThrow(/differ by 60 s.*NTP/);
});

test("a site that npm started stops when npm is stopped", async () => {
  const cwd = scratchFolder();
  const scripts = { start: `node ${resolve("dist/server/main.js")} start --port 0` };
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ scripts }));
  const env = {
    PATH: process.env.PATH,
    NODE_OPTIONS: process.env.NODE_OPTIONS,
    DEMO_HISTORY: "off",
    DATABASE_URL: await newPostgresDatabase(),
  };
  const npm = spawn("npm", ["start", "--silent", "--no-update-notifier"], {
    cwd,
    env,
    detached: true,
  });
  let isClosed = false;
  npm.on("close", () => {
    isClosed = true;
  });
  onTestFinished(() => void (isClosed || process.kill(-npm.pid, "SIGKILL")));
  await once(npm.stdout, "data");

  npm.kill("SIGTERM");

  // The pipes close only when the server has ended too.
  await expect.poll(() => isClosed, { timeout: 8_000 }).toBe(true);
});

test("a start or a new account that is refused for its settings writes nothing first", async () => {
  const { env, stop } = await olderLiveSite();
  await stop();
  const before = await shapeOf(env.DATABASE_URL);
  const xendit = { XENDIT_SECRET_KEY: "xnd_production_key" };
  const slips = [
    xendit,
    { HUB88_OPERATOR_ID: "1" },
    { TWILIO_ACCOUNT_SID: "?" },
    { COUNTRY_DATABASE: "absent" },
  ];

  for (const slip of slips)
    await expect(createApp(readConfig({ ...env, ...slip }))).rejects.toThrow(
      /XENDIT|HUB88|TWILIO|COUNTRY/,
    );
  await expectRefusal(["staff", "add", "boss", "--role", "ownr"], env, /no such role/);

  expect(await shapeOf(env.DATABASE_URL)).toEqual(before);
});
