import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { siteForSuite, startSite } from "#test/site";
import { newStaff } from "#test/staff";
import { runCommand } from "../../scripts/built-command.ts";
import { act, HOUR, readyPlayer } from "../cashier/support.ts";

const site = await siteForSuite();
const { DATABASE_URL } = site.environment;
const readMetrics = async () => (await fetch(`${site.url}/metrics`)).text();

test("every metric that an example alert names is served", async () => {
  await site.visitor.value("GET /wps/system/status");
  const names = readFileSync("deploy/alerts.yml", "utf8").match(/evenhand_\w+/g);
  const metrics = await readMetrics();

  expect(names.length).toBeGreaterThan(8);
  expect(names.filter((name) => !metrics.includes(`\n${name}`))).toEqual([]);
});

test("a stuck payout, a late job and wrong books show in the metrics and to the doctor", async () => {
  const healthy = await runCommand(["doctor"], { DATABASE_URL });
  expect(healthy).toMatchObject({ status: 0, stdout: expect.stringMatching(/ok +Books/) });

  const staff = await newStaff(site);
  const player = await readyPlayer(site, staff);
  await act(staff, "withdrawals", (await player.withdraw("300")).value.id, "approve");
  site.clock.advance(2 * HOUR);
  await sql`insert into pgboss.job (name, start_after)
    values ('verify-ledger', now() - interval '1000 seconds')`.execute(site.db);
  await site.db.updateTable("wallets").set({ bonus: 777n }).execute();
  await site.platform.jobs.runNow("verify-ledger");

  const metrics = await readMetrics();
  expect(metrics).toMatch(/^evenhand_stuck_payouts 1$/m);
  expect(metrics).toMatch(/^evenhand_job_lag_seconds 10\d\d$/m);
  expect(metrics).toMatch(/^evenhand_ledger_problems [1-9]/m);
  expect(await runCommand(["doctor"], { DATABASE_URL })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/PROBLEM +Books: the bonus balance.*warning +Work in hand/s),
  });
});

test("each reply has its own request id, which a caller cannot choose", async () => {
  const headers = { "x-request-id": "chosen-by-the-caller" };
  const reply = await site.visitor.call("GET /wps/wallets/gcs", undefined, headers);

  expect(reply.headers.get("x-request-id")).toMatch(/^[\da-f-]{36}$/);
});

test("past its capacity a process answers 503 with Retry-After, moves nothing, and recovers", async () => {
  const small = await startSite({ env: { MAX_REQUESTS: "2" } });
  onTestFinished(small.stop);
  const player = await small.newPlayer({ deposit: "100" });
  const holder = await small.db.startTransaction().execute();
  await holder.selectFrom("wallets").selectAll().forUpdate().execute();

  const bets = Array.from({ length: 6 }, () => player.rollDice("1"));
  const turnedAway = await Promise.race(bets);
  const isAlive = (await fetch(`${small.url}/healthz`)).ok;
  await holder.rollback().execute();
  const accepted = (await Promise.all(bets)).filter((reply) => reply.success);

  expect(turnedAway).toMatchObject({ status: 503, errorCode: "unavailable" });
  expect(turnedAway.headers.get("retry-after")).toMatch(/^[1-5]$/);
  expect(isAlive).toBe(true);
  expect((await player.value("GET /wps/member/records/bets")).list).toHaveLength(accepted.length);
  expect((await player.rollDice("1")).success).toBe(true);
});

test("promtool accepts the alert rules", () => {
  const said = String(execFileSync("promtool", ["check", "rules", "deploy/alerts.yml"]));

  expect(said).toMatch(/SUCCESS: \d\d rules found/);
});
