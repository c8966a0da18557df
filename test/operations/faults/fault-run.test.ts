import { sql } from "kysely";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { floatsOf } from "#maths/fairness";
import { pesos } from "#maths/money";
import { startSite } from "#test/site";
import { newStaff } from "#test/staff";
import { runCommand } from "../../../scripts/built-command.ts";
import { runStatement, startPostgres } from "../../../scripts/postgres.ts";
import { CALLBACK_TOKEN, SECRET_KEY, startFakeXendit } from "../../cashier/fake-xendit.ts";
import { changeMethod, HOUR, readyPlayer, setRules } from "../../cashier/support.ts";
import { newTable } from "../../poker/support.ts";
import { deskOf } from "../../sports/support.ts";
import { atVendor, fakeHub88, listed } from "../../vendors/fake-hub88.ts";
import { createTraffic } from "./traffic.ts";
import { startUnsteadySite } from "./unsteady-site.ts";

// The seed fixes the choices. Where a fault lands among the requests is up to the machine.
const SEED = process.env.SEED ?? "20261225";
const TURNS = Number(process.env.FAULT_TURNS ?? 1);
const PLAYERS = 4;
const ANSWERS_BETWEEN_FAULTS = 60;
const LONG_WAIT = { timeout: 90_000 };

const randomFor = (purpose: string) =>
  floatsOf({ serverSeed: SEED, clientSeed: purpose, nonce: 0 });
const shuffled = (items, random) =>
  items
    .map((item) => [random(), item])
    .sort(([first], [second]) => first - second)
    .map(([, item]) => item);

const postgres = await startPostgres({ durable: false });
afterAll(postgres.stop);
await runStatement(`${postgres.url}/postgres`, "create database site");
const [xendit, hub] = [await startFakeXendit(), await fakeHub88([listed("alpha")])];
const env = {
  DATABASE_URL: `${postgres.url}/site`,
  XENDIT_SECRET_KEY: SECRET_KEY,
  XENDIT_CALLBACK_TOKEN: CALLBACK_TOKEN,
  XENDIT_API_URL: xendit.url,
  ...hub.env,
};

async function setTheScene() {
  const site = await startSite({ env });
  const staff = await newStaff(site);
  await changeMethod(staff, "gcash-payout", { provider: "xendit" });
  await setRules(site, { dailyCount: 100 });
  const players = [];
  while (players.length < PLAYERS) {
    const vendor = await atVendor(site, hub, "50000");
    players.push({ ...vendor.player, vendor });
  }
  const agent = await readyPlayer(site, staff, { deposit: "50000" });
  const place = (body) =>
    staff.value("PUT /admin/api/agents/placement", { reason: "For a test", ...body });
  await place({ username: agent.username, upline: "", makesAgent: true });
  await place({ username: players[0].username, upline: agent.username, makesAgent: false });
  const match = await (await deskOf(site)).add({
    startsAt: new Date(Date.now() + HOUR).toISOString(),
  });
  const { tableId } = await newTable(site, staff);
  const bystander = await site.newPlayer({ deposit: "1000" });
  await site.stop();
  return { bystander, staff, players, xendit, match, tableId, agent, downline: players[0] };
}

/** Every player goes through every kind of traffic, again and again, while the faults strike. */
async function playThroughFaults(unsteady, traffic, { players, staff }) {
  let isOver = false;
  const lanes = players.map(async (player, index) => {
    const random = randomFor(`player ${index}`);
    while (!isOver) for (const kind of shuffled(traffic.kinds, random)) await kind(player, staff);
  });
  async function strike() {
    const faults = Array.from({ length: TURNS }, () => unsteady.faults).flat();
    for (const fault of shuffled(faults, randomFor("faults"))) {
      const enough = unsteady.counts.answered + ANSWERS_BETWEEN_FAULTS;
      await expect.poll(() => unsteady.counts.answered, LONG_WAIT).toBeGreaterThan(enough);
      await fault();
    }
    isOver = true;
  }
  await Promise.all([strike(), ...lanes]);
}

/** Moves the clock past every open bet, and lets the site's own jobs finish them. */
async function letTimePass(site, { match }) {
  site.clock.advance(2 * HOUR);
  await (await deskOf(site)).settle(match, { home: 1, away: 0 });
  await site.platform.jobs.runNow("poll-payments");
  for (const payout of xendit.payouts.values()) payout.status = "SUCCEEDED";
  site.clock.advance(60_000);
  await site.platform.jobs.runNow("poll-payments");
}

async function rowsOf(query: string) {
  return (await runStatement(env.DATABASE_URL, query)).rows;
}

const UNFINISHED = `
  select 'round of ' || game_id as what from rounds where status = 'open'
  union all select 'event ' || name from outbox
  union all select 'withdrawal ' || status from withdrawals where status <> 'paid'
  union all select 'held money' from wallets where held <> 0`;

const BOOKED = `
  select name, (sum(amount) / 100000)::integer as pesos from (
    select game_id as name, stake as amount from rounds
    where member_id in (select id from members where username not in ('demo', 'agent'))
      and (status <> 'refunded' or game_id = 'holdem')
    union all select 'deposits', amount from deposits where provider = 'xendit' and status = 'paid'
    union all select 'withdrawals', amount from withdrawals
    union all select 'transfers', amount from member_transfers
  ) as booked group by name`;

test(
  `through kills, freezes, held locks, a database crash and lost connections, all that was acknowledged is there once (SEED=${SEED})`,
  async () => {
    const scene = await setTheScene();
    const unsteady = await startUnsteadySite(postgres, env, scene, randomFor("network"));
    onTestFinished(() => unsteady.stop("SIGKILL"));
    const traffic = createTraffic(unsteady, scene, randomFor("amounts"));

    await playThroughFaults(unsteady, traffic, scene);
    const seat = { tableId: scene.tableId, status: "leaving" };
    for (const player of scene.players) await traffic.call(player, "PUT /wps/poker/seat", seat);
    await expect.poll(() => rowsOf("select name from outbox"), LONG_WAIT).toEqual([]);
    expect(await unsteady.stop()).toMatchObject([{ status: 0 }, { status: 0 }]);

    const site = await startSite({ env });
    onTestFinished(site.stop);
    await letTimePass(site, scene);
    await expect.poll(() => rowsOf(UNFINISHED), LONG_WAIT).toEqual([]);

    const booked = (await rowsOf(BOOKED)).map(({ name, pesos }) => [name, pesos]);
    const spins = (traffic.tally["mayon-fire"] ?? 0) + unsteady.counts.spins;
    expect(Object.fromEntries(booked)).toEqual({ ...traffic.tally, "mayon-fire": spins });
    expect(Object.keys(traffic.tally)).toEqual(
      expect.arrayContaining(["dice", "deposits", "withdrawals", "transfers"]),
    );
    expect(xendit.payouts.size * 100).toBe(traffic.tally.withdrawals);
    const { rows } = await sql`select id::text, payout from rounds`.execute(site.db);
    const payouts = new Map(rows.map(({ id, payout }) => [id, payout]));
    for (const [id, payout] of traffic.rounds) expect(payouts.get(id)).toBe(pesos(payout));
    expect(await runCommand(["ledger", "verify"], env)).toMatchObject({ status: 0, stderr: "" });
  },
  TURNS * 300_000,
);
