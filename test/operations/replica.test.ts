import { afterAll, expect, test } from "vitest";
import { dayOf } from "#platform/calendar";
import { runStatement, startPostgres } from "../../scripts/postgres.ts";
import { startSite } from "../support/site.ts";
import { newStaff } from "../support/staff.ts";

const primary = await startPostgres({ durable: false });
const replica = await startPostgres({ durable: false, replicaOf: primary });
const REPLICA_URL = `${replica.url}/postgres`;
const site = await startSite({ env: { DATABASE_URL: `${primary.url}/postgres`, REPLICA_URL } });
afterAll(async () => {
  await site.stop();
  await Promise.all([replica.stop(), primary.stop()]);
});
site.clock.set(new Date());

const staff = await newStaff(site);
const player = await site.newPlayer({ deposit: "500" });
const today = dayOf(site.clock.now(), site.platform.config.timeZone);
const period = `from=${today}&to=${today}`;

async function roundsReported() {
  const { list } = await staff.value(`GET /admin/api/reports/play?by=game&${period}`);
  return list[0].rounds;
}

async function download(name: string) {
  const reply = await staff.fetch(`GET /admin/api/reports/${name}.csv?by=game&${period}`);
  expect(reply.status, name).toBe(200);
  return reply.text();
}

async function lastAskedOfReplica() {
  const { rows } = await runStatement(
    REPLICA_URL,
    "select query from pg_stat_activity where application_name = 'evenhand' order by query_start desc",
  );
  return rows[0].query;
}

test("reports and exports read the replica, and have the bet of a moment ago", async () => {
  await player.rollDice("10");
  expect(await roundsReported()).toBe(1);
  expect(await lastAskedOfReplica()).toBe("commit");

  await player.rollDice("20");
  expect((await download("rounds")).match(/,Dice,/g)).toHaveLength(2);
  expect(await lastAskedOfReplica()).toContain('from "rounds"');
  for (const name of ["play", "deposits", "withdrawals", "journal", "audit", "withholding"]) {
    expect(await download(name)).toContain(",");
  }
  await staff.value(`GET /admin/api/dashboard?${period}`);
  await staff.value(`GET /admin/api/reports/statement?month=${today.slice(0, 7)}`);
});

test("a replica that is late, or no longer a replica, is passed over", async () => {
  await runStatement(REPLICA_URL, "select pg_wal_replay_pause()");
  const pauseState = () =>
    runStatement(REPLICA_URL, "select pg_get_wal_replay_pause_state() as is");
  await expect.poll(async () => (await pauseState()).rows[0].is).toBe("paused");
  await player.rollDice("30");
  expect(await roundsReported()).toBe(3);

  await runStatement(REPLICA_URL, "select pg_promote()");
  await player.rollDice("40");
  expect(await roundsReported()).toBe(4);
});
