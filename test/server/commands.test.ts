import { randomUUID } from "node:crypto";
import { networkInterfaces } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { newDataFolder, newPostgresDatabase } from "#test/databases";
import { startSite } from "#test/site";
import { runCommand, startServer } from "../../scripts/built-command.ts";
import { freePort, runStatement } from "../../scripts/postgres.ts";

const start = ["start", "--port", "0"];

async function expectOneSentence(parameters, variables, words) {
  const { status, stderr } = await runCommand(parameters, variables);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stderr).toMatch(words);
  expect(status).toBe(1);
  return stderr;
}

test("a busy port or data folder is explained in one sentence", async () => {
  const site = await startSite({ engine: "embedded" });
  onTestFinished(site.stop);
  const { DATA_DIR } = site.environment;

  await expectOneSentence(["start", "--port", new URL(site.url).port], { DATA_DIR }, /--port/);
  await expectOneSentence(start, { DATA_DIR }, /using the data folder .*stop it first/);
  await expectOneSentence(["ledger", "verify"], { DATA_DIR }, /stop it first/);
});

test("an unreachable database is explained without its password", async () => {
  const DATABASE_URL = `postgres://site:hunter2@127.0.0.1:${await freePort()}/site`;
  const sentence = await expectOneSentence(start, { DATABASE_URL }, /Cannot reach the database/);
  expect(sentence).not.toContain("hunter2");
});

test("a password that breaks the database's URL is explained and not shown", async () => {
  const DATABASE_URL = `postgres://site:hunter/2@127.0.0.1:${await freePort()}/site`;
  const sentence = await expectOneSentence(start, { DATABASE_URL }, /percent-encode/);
  expect(sentence).not.toContain("hunter");
});

test("a database that belongs to another user is explained in one sentence", async () => {
  const owned = await newPostgresDatabase();
  const role = `stranger_${randomUUID().slice(0, 8)}`;
  await runStatement(owned, `create user ${role}`);
  const DATABASE_URL = owned.replace("//postgres@", `//${role}@`);

  await expectOneSentence(start, { DATABASE_URL }, /permission denied.*must own the database/);
  await expectOneSentence(["ledger", "verify"], { DATABASE_URL }, /must own the database/);
});

test("a staff account that went to the embedded demo says so", async () => {
  const DATA_DIR = await newDataFolder();
  const { stdout } = await runCommand(["staff", "add", "boss"], { DATA_DIR });
  expect(stdout).toContain(`the demo in ${DATA_DIR}`);
});

test("live mode names every missing setting", async () => {
  await expectOneSentence(start, { MODE: "live" }, /DATABASE_URL.*PUBLIC_URL.*SECRET_KEYS/);
});

test("a demo database is never opened in live mode", async () => {
  const live = {
    MODE: "live",
    DATABASE_URL: await newPostgresDatabase(),
    PUBLIC_URL: "https://play.example",
    SECRET_KEYS: "k".repeat(32),
  };
  await expectOneSentence(start, live, /belongs to demo mode/);
});

test("a database from a newer release is not opened", async () => {
  const DATABASE_URL = await newPostgresDatabase();
  await runStatement(DATABASE_URL, "insert into migrations values ('9999-future.sql', '')");
  await expectOneSentence(start, { DATABASE_URL }, /newer release/);
});

test("verify-round recomputes a round that the site played", async () => {
  const site = await startSite();
  onTestFinished(site.stop);
  const player = await site.newPlayer({ deposit: "100" });
  const { value: round } = await player.rollDice("1");
  const { revealed } = await player.value("POST /wps/game/seeds/rotate", {});
  const [{ serverSeed, clientSeed }] = revealed;
  const seeds = [`--server-seed=${serverSeed}`, `--client-seed=${clientSeed}`, "--nonce=1"];

  const { stdout } = await runCommand(["verify-round", "--game", "dice", ...seeds]);

  expect(JSON.parse(stdout)).toEqual({ outcome: round.outcome });
  await expectOneSentence(["verify-round", "--game", "darts", ...seeds], {}, /one of .*dice/);
});

test("listening on every address prints a way in for a phone", async () => {
  const server = await startServer(["--host", "0.0.0.0"], {
    DATABASE_URL: await newPostgresDatabase(),
  });
  onTestFinished(() => server.stop());

  const isOnNetwork = Object.values(networkInterfaces())
    .flat()
    .some(({ family, internal }) => family === "IPv4" && !internal);
  expect(server.welcome).toMatch(isOnNetwork ? /same network: http:.*\n[█▀▄ ]{20}/ : /no network/);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
});
