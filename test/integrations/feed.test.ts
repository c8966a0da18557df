import { expect, onTestFinished, test } from "vitest";
import { pesos, sumOf, toDecimal } from "#maths/money";
import { createClient, newPlayer } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { startServer } from "../../scripts/built-command.ts";
import { changeMethod } from "../cashier/support.ts";

const site = await siteForSuite();

test("through a kill -9, a reader gets every event once, in one order, and sums to the trial balance", async () => {
  const owner = await newStaff(site);
  const terms = { name: "Reader", permissions: ["integrations.view", "reports.view"], days: 1 };
  const reader = createClient(site.url, (await owner.value("POST /admin/api/keys", terms)).key);
  await changeMethod(owner, "sandbox", { feeBasisPoints: 150 });
  // This process and the doomed one both write the feed.
  const doomed = await startServer(["--no-rate-limits"], {
    DATABASE_URL: site.environment.DATABASE_URL,
  });
  onTestFinished(() => doomed.stop("SIGKILL"));
  const read = [];
  let cursor = "0";
  async function readOn() {
    for (let hasMore = true; hasMore; ) {
      const page = await reader.value(`GET /admin/api/events?cursor=${cursor}&limit=7`);
      read.push(...page.list);
      ({ nextCursor: cursor, hasMore } = page);
    }
  }

  const players = await Promise.all(
    [1, 2, 3].map(() => newPlayer(doomed.url, { deposit: "5000" })),
  );
  const playing = players.map(async (player) => {
    for (;;)
      await Promise.all([player.rollDice("1.37"), player.rollDice("2"), player.deposit("100")]);
  });
  const cutOff = Promise.allSettled(playing);
  while (read.length < 150) await readOn();
  await doomed.stop("SIGKILL");
  await cutOff;
  const counted = async () => {
    await readOn();
    return (await site.db.selectFrom("outbox").select("id").execute()).length;
  };
  await expect.poll(counted).toBe(0);
  await readOn();

  expect(read.map(({ position }) => Number(position))).toEqual(read.map((_, place) => place + 1));
  expect((await reader.value("GET /admin/api/events?limit=1000")).list).toEqual(
    read.slice(0, 1_000),
  );
  const sum = (field: string) => sumOf(read.map(({ data }) => pesos(data[field] ?? "0")));
  const day = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  const { list } = await reader.value(
    `GET /admin/api/reports/trial-balance?from=${day(-90)}&to=${day(2)}`,
  );
  expect(Object.fromEntries(list.map(({ account, closing }) => [account, closing]))).toMatchObject({
    stakes: toDecimal(sum("stake")),
    payouts: toDecimal(-sum("payout")),
    fees: toDecimal(sum("fee")),
    payments: toDecimal(-sum("amount")),
  });
});
