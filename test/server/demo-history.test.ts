import { expect, onTestFinished, test } from "vitest";
import { startSite } from "#test/site";
import { seedDemoHistory } from "../../src/server/demo/seed-demo.ts";

const ONE_OF_EACH_PRODUCT = [
  "dice",
  "baccarat",
  "rush-bingo",
  "five-1m",
  "holdem",
  "sports-football",
  "sandbox-wallet-test",
];

test("the demo's history covers every product, keeps the books, and is made only once", async () => {
  const site = await startSite({ demo: "history" });
  onTestFinished(site.stop);
  const readRounds = () => site.db.selectFrom("rounds").select("gameId").execute();

  const rounds = await readRounds();
  const gameIds = rounds.map((round) => round.gameId);
  for (const gameId of ONE_OF_EACH_PRODUCT) expect(gameIds).toContain(gameId);
  expect(await site.ledgerProblems()).toEqual([]);

  await seedDemoHistory(site.platform);
  expect(await readRounds()).toHaveLength(rounds.length);
}, 300_000);
