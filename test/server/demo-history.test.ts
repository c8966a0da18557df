import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { findTroubles } from "#modules/desks/health";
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

test("the demo's history covers every product, is in order, raises no warning, and is made only once", async () => {
  const site = await startSite({ demo: "history" });
  onTestFinished(site.stop);
  const readRounds = () => site.db.selectFrom("rounds").select("gameId").execute();

  const rounds = await readRounds();
  const gameIds = rounds.map((round) => round.gameId);
  for (const gameId of ONE_OF_EACH_PRODUCT) expect(gameIds).toContain(gameId);
  expect(await site.ledgerProblems()).toEqual([]);
  expect(await findTroubles(site.db, new Date())).toEqual([]);
  const { rows: backdated } = await sql`
    select username, kind, at, before from members join (
      select member_id, kind, created_at as at,
        lag(created_at) over (partition by member_id order by entries.id) as before
      from entries join transfers on transfers.id = transfer_id
      union all
      select member_id, game_id, placed_at, lag(placed_at) over (partition by member_id order by id)
      from rounds
    ) as records on member_id = members.id where at < before`.execute(site.db);
  expect(backdated).toEqual([]);

  await seedDemoHistory(site.platform);
  expect(await readRounds()).toHaveLength(rounds.length);
}, 300_000);
