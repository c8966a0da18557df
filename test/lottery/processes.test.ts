import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { completeDueDraws } from "#modules/products/lottery";
import { playerOf } from "#test/client";
import { newPostgresDatabase } from "#test/databases";
import { startSite } from "#test/site";
import { newStaff } from "#test/staff";
import { runCommand, startServer } from "../../scripts/built-command.ts";
import { changeRules, drawOf, gameOf, order } from "./support.ts";

const bothSizes = [
  ["size", "big", "1"],
  ["size", "small", "1"],
];

async function startProcess(databaseUrl: string) {
  const server = await startServer(["--database-url", databaseUrl, "--no-rate-limits"]);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

async function connect(databaseUrl: string) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

test("parallel orders through two processes never pass a number's cap", async () => {
  const site = await startSite();
  onTestFinished(site.stop);
  const other = await startProcess(site.environment.DATABASE_URL);
  const staff = await newStaff(site);
  await changeRules(staff, "five-daily", {
    liabilityCap: "1000",
    drawTime: "00:00",
    weekdays: [(new Date().getUTCDay() + 3) % 7],
  });
  const game = await gameOf(site, "five-daily");
  const players = await Promise.all([1, 2, 3].map(() => site.newPlayer({ deposit: "100" })));
  const buyers = players.flatMap((player) => [player, playerOf(other.url, player.session)]);

  const replies = await Promise.all(
    Array.from({ length: 30 }, (_, index) =>
      order(buyers[index % 6], game, [["last2", "42", "1"]]),
    ),
  );
  expect(replies.filter((reply) => reply.success)).toHaveLength(10);
  expect(replies.filter((reply) => reply.errorCode === "number_sold_out")).toHaveLength(20);
  const { exposure } = await staff.value(
    `GET /admin/api/lottery/draws/${(await drawOf(staff, game)).id}`,
  );
  expect(exposure[0]).toEqual({
    play: "last2",
    number: "42",
    stakes: "10.00",
    liability: "920.00",
  });
});

test("draws missed in downtime complete in order and once, though two processes die half-way", async () => {
  const databaseUrl = await newPostgresDatabase();
  const site = await startSite({ env: { DATABASE_URL: databaseUrl } });
  site.clock.set(new Date(Date.now() - 10 * 60_000));
  // Or the draw on sale could be one that was opened before the clock went back.
  await completeDueDraws(site.platform);
  const [early, late] = [
    await site.newPlayer({ deposit: "1000" }),
    await site.newPlayer({ deposit: "100" }),
  ];
  const game = await gameOf(site, "five-1m");
  const open = site.db.selectFrom("lotteryDraws").select(["id", "gameId", "issue"]);
  const draws = await open
    .where("gameId", "=", "five-1m")
    .where("drawsAt", ">=", new Date(game.drawsAt))
    .orderBy("drawsAt")
    .limit(3)
    .execute();
  for (const draw of draws.slice(1).reverse()) await order(early, draw, bothSizes);
  await Promise.all(Array.from({ length: 250 }, () => order(early, game, bothSizes)));
  await Promise.all(Array.from({ length: 10 }, () => order(late, game, bothSizes)));
  const [earlyId, lateId] = [await site.memberIdOf(early), await site.memberIdOf(late)];
  await site.stop();

  const [blocker, reader] = [await connect(databaseUrl), await connect(databaseUrl)];
  await blocker.query(`begin; select from wallets where member_id = ${lateId} for update`);
  const settledCount = async () =>
    (
      await reader.query(
        `select from rounds where status = 'settled' and member_id in (${earlyId}, ${lateId})`,
      )
    ).rowCount;
  const doomed = await Promise.all([startProcess(databaseUrl), startProcess(databaseUrl)]);
  await expect.poll(settledCount, { timeout: 60_000 }).toBe(252);
  await Promise.all(doomed.map((server) => server.stop("SIGKILL")));
  await blocker.query("rollback");

  await Promise.all([startProcess(databaseUrl), startProcess(databaseUrl)]);
  await expect.poll(settledCount, { timeout: 60_000 }).toBe(262);
  const { rows: payments } = await reader.query(`
    select draw_id::text from transfers join lottery_tickets on reference = 'round:' || round_id
    where kind = 'settlement' and member_id in (${earlyId}, ${lateId}) order by transfers.id`);
  // The held wallet was set aside, and paid last.
  expect(payments.map((payment) => payment.draw_id)).toEqual(
    [...Array(250).fill(draws[0].id), draws[1].id, draws[2].id, ...Array(10).fill(draws[0].id)].map(
      String,
    ),
  );
  const { rows: wallets } = await reader.query(
    `select cash::text from wallets where member_id in (${earlyId}, ${lateId}) order by member_id`,
  );
  // Each ticket cost 2.00 and paid 1.84.
  expect(wallets).toEqual([{ cash: "95968000" }, { cash: "9840000" }]);
  expect((await runCommand(["ledger", "verify", "--database-url", databaseUrl])).status).toBe(0);
});
