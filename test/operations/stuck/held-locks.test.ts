import { sql } from "kysely";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { settleFixtures } from "#modules/products/sports";
import { holdLocks, holdWallets } from "#test/hold-locks";
import { siteForSuite } from "#test/site";
import { openDesk } from "#test/staff";
import { runCommand } from "../../../scripts/built-command.ts";
import { runStatement } from "../../../scripts/postgres.ts";
import { bet, deskOf, endingsOf } from "../../sports/support.ts";
import { startRound } from "../../tables/support.ts";

const site = await siteForSuite({ env: { LOG_LEVEL: "silent" } });
site.clock.set(new Date());
const { DATABASE_URL } = site.environment;
const newPlayer = () => site.newPlayer({ deposit: "1000" });
const readMetrics = async () => (await fetch(`${site.url}/metrics`)).text();
afterAll(async () => expect(await site.ledgerProblems()).toEqual([]));

/** Gives how many of these have been answered so far. */
function watch(replies: Promise<unknown>[]) {
  let answered = 0;
  for (const reply of replies) void reply.then(() => answered++);
  return () => answered;
}

test("with three wallets held only their owners wait, and they get a 503 that moved nothing", async () => {
  const [bystander, ...owners] = [
    await newPlayer(),
    await newPlayer(),
    await newPlayer(),
    await newPlayer(),
  ];
  const { id } = await owners[0].value("POST /wps/relay/deposits", {
    method: "sandbox",
    amount: "100",
  });
  const letGo = await holdWallets(DATABASE_URL, owners);
  onTestFinished(letGo);

  const waiting = [
    ...owners.map((owner) => owner.rollDice("1")),
    ...Array.from({ length: 12 }, () => owners[0].call(`POST /sandbox/payments/${id}/pay`)),
  ];
  const answered = watch(waiting);
  for (let round = 0; round < 5; round += 1)
    expect((await bystander.rollDice("1")).success).toBe(true);
  await bystander.balance();
  expect(answered()).toBe(0);

  expect(new Set((await Promise.all(waiting)).map(({ status }) => status))).toEqual(new Set([503]));
  expect(await owners[1].balance()).toBe("1000.00");
});

test("a bet that waits for its wallet is taken once that comes free", async () => {
  const owner = await newPlayer();
  const letGo = await holdWallets(DATABASE_URL, [owner]);
  const waiting = owner.rollDice("1");
  await (await newPlayer()).rollDice("1");
  await letGo();

  expect((await waiting).success).toBe(true);
});

test("with the jackpot held only its slots wait", async () => {
  const [spinner, bystander] = [await newPlayer(), await newPlayer()];
  const letGo = await holdLocks(
    DATABASE_URL,
    "select from pools where name like '%jackpot%' for update",
  );
  const spin = spinner.call("POST /wps/game/play", { gameId: "mayon-fire", stake: "1" });
  const answered = watch([spin]);

  const rolls = await Promise.all(Array.from({ length: 5 }, () => bystander.rollDice("1")));
  expect([rolls.every(({ success }) => success), answered()]).toEqual([true, 0]);
  await letGo();
  expect((await spin).success).toBe(true);
});

test("a table pays the others while one wallet is held, shows that, and returns to it", async () => {
  const [owner, bystander] = [await newPlayer(), await newPlayer()];
  const table = startRound(site, "baccarat");
  await table.look(owner);
  for (const player of [owner, bystander]) await table.bet(player, "banker 100");
  const statusOf = async (player) =>
    (await player.value("GET /wps/member/records/bets")).list[0].status;
  const letGo = await holdWallets(DATABASE_URL, [owner]);

  table.goTo("paysAt");
  await table.look(bystander);
  expect([await statusOf(owner), await statusOf(bystander)]).toEqual(["open", "settled"]);
  const next = startRound(site, "baccarat");
  await next.look(bystander);
  expect((await next.bet(bystander, "player 10")).success).toBe(true);
  await sql`update set_aside_bets set since = since - interval '1 minute'`.execute(site.db);
  await expect.poll(readMetrics).toMatch(/^evenhand_stuck_settlements 1$/m);

  await letGo();
  await expect.poll(() => statusOf(owner)).toBe("settled");
  await expect.poll(readMetrics).toMatch(/^evenhand_stuck_settlements 0$/m);
});

test("a match that fails to settle fails alone, and reaches the doctor and the dashboard", async () => {
  const [desk, player] = [await deskOf(site), await newPlayer()];
  const [broken, sound] = [await desk.add(), await desk.add()];
  for (const match of [broken, sound]) await bet(player, "20", [match.legs["winner home"]]);
  await runStatement(
    DATABASE_URL,
    `alter table sports_legs add constraint broken check (fixture_id <> ${broken.id} or verdict is null) not valid`,
  );

  for (const match of [broken, sound]) await desk.settle(match, { home: 1, away: 0 });
  expect((await endingsOf(player)).map(([status]) => status)).toEqual(["open", "won"]);
  expect((await runCommand(["doctor"], { DATABASE_URL })).stdout).toMatch(
    /PROBLEM .* cannot finish paying: 1/,
  );
  const { page } = await openDesk(site, desk.trader);
  await page.goto("/admin");
  await page.getByText("cannot finish paying: 1").waitFor();

  await runStatement(DATABASE_URL, "alter table sports_legs drop constraint broken");
  await settleFixtures(site.platform);
  await expect.poll(readMetrics).toMatch(/^evenhand_stuck_settlements 0$/m);
});

test("a stalled bet lane fails the readiness probe, and shows afterwards", async () => {
  const player = await newPlayer();
  await runStatement(
    DATABASE_URL,
    `create function dawdle() returns trigger language plpgsql as $$ begin perform pg_sleep(5); return null; end $$;
    create trigger dawdle after insert on rounds execute function dawdle()`,
  );
  const readiness = async () => (await fetch(`${site.url}/readyz`)).status;
  const roll = player.rollDice("1");

  await expect.poll(readiness).toBe(503);
  await roll;
  await runStatement(DATABASE_URL, "drop function dawdle cascade");
  expect(await readiness()).toBe(200);
  await expect.poll(readMetrics).toMatch(/^evenhand_bet_lane_stalled 1$/m);
});
