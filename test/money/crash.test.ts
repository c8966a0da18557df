import { describe, expect, onTestFinished, test } from "vitest";
import { readConfig } from "#platform/config";
import { openDatabase } from "#platform/database/open-database";
import { createLog } from "#platform/log";
import { newPlayer, playerOf } from "#test/client";
import { newDataFolder, newPostgresDatabase } from "#test/databases";
import { runCommand, startServer } from "../../scripts/built-command.ts";

const MOST_BETS_A_LANE = 100;

/** Bets from 16 lanes, and sends the signal once 150 bets have been acknowledged. */
async function betUntilStopped(server, player, signal) {
  const acknowledged = new Map();
  let ending: Promise<unknown> | undefined;
  async function lane(_, laneNumber) {
    for (let count = 0; count < MOST_BETS_A_LANE; count += 1) {
      const key = `${signal}-${laneNumber}-${count}`;
      const reply = await player.rollDice("1", key).catch(() => undefined);
      if (!reply?.success) return;
      acknowledged.set(key, reply.value);
      if (acknowledged.size >= 150) ending ??= server.stop(signal);
    }
  }
  await Promise.all(Array.from({ length: 16 }, lane));
  expect(acknowledged.size).toBeGreaterThanOrEqual(150);
  return { acknowledged, ending: await ending };
}

describe.each([
  ["PostgreSQL", async () => ({ DATABASE_URL: await newPostgresDatabase() })],
  ["the embedded database", async () => ({ DATA_DIR: await newDataFolder() })],
])("the built command on %s", async (_, newDatabase) => {
  const variables = await newDatabase();

  async function start() {
    const server = await startServer(["--no-rate-limits"], variables);
    onTestFinished(() => server.stop("SIGKILL"));
    return server;
  }

  test("keeps every acknowledged bet through kill -9, and stops cleanly under load", async () => {
    const first = await start();
    const player = await newPlayer(first.url, { deposit: "5000" });
    const { acknowledged } = await betUntilStopped(first, player, "SIGKILL");

    const second = await start();
    const returning = playerOf(second.url, player.session);
    const retried = [...acknowledged.keys()].map((key) => returning.rollDice("1", key));
    const receipts = (await Promise.all(retried)).map((reply) => reply.value);
    expect(receipts).toEqual([...acknowledged.values()]);

    const { ending } = await betUntilStopped(second, returning, "SIGTERM");
    expect(ending.status).toBe(0);
    expect(ending.stderr).not.toContain('"level":"error"');
    expect(await runCommand(["ledger", "verify"], variables)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("The books balance"),
    });
  });

  test("fails `ledger verify` once a balance is tampered with", async () => {
    const { db, engine } = await openDatabase(readConfig(variables), createLog("silent"));
    await db.updateTable("wallets").set({ bonus: 777n }).execute();
    await engine.close();

    const { status, stderr } = await runCommand(["ledger", "verify"], variables);

    expect(status).toBe(1);
    expect(stderr).toMatch(/the bonus balance of member \d+ is 0\.00777 but should be/);
  });
});
