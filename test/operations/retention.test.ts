import { sql } from "kysely";
import { expect, test } from "vitest";
import { DAY } from "#platform/clock";
import { gameOf, order, reachDraw } from "../lottery/support.ts";
import { siteForSuite } from "../support/site.ts";
import { startRound } from "../tables/support.ts";

const site = await siteForSuite();
site.clock.set(new Date());

async function valuesOf(query: string) {
  const { rows } = await sql.raw(query).execute(site.db);
  return rows.map((row) => Object.values(row)[0]);
}

/** Runs the job a day before its 30 days are over and a day after, and reads after each. */
async function beforeAndAfter(job: string, query: string) {
  const seen = [];
  for (const days of [29, 2]) {
    site.clock.advance(days * DAY);
    await site.platform.jobs.runNow(job);
    seen.push(await valuesOf(query));
  }
  return seen;
}

test("a member's retry keys go after 30 days, and a provider's stay", async () => {
  await site.newPlayer({ deposit: "100" });
  const callers = "select distinct split_part(caller, ':', 1) from retry_keys order by 1";
  expect(await beforeAndAfter("forget-old-retry-keys", callers)).toEqual([
    ["gateway", "member"],
    ["gateway"],
  ]);
});

test("a lapsed session goes after 30 days", async () => {
  const memberId = await site.memberIdOf(await site.newPlayer());
  const sessions = `select count(*)::integer from sessions where member_id = ${memberId}`;
  expect(await beforeAndAfter("forget-lapsed-sessions", sessions)).toEqual([[1], [0]]);
});

test("a table's round goes after 30 days, unless somebody bet on it", async () => {
  const player = await site.newPlayer({ deposit: "500" });
  const rounds = [];
  for (const hasBet of [true, false]) {
    const { round, look, bet, goTo } = startRound(site, "baccarat");
    await look(player);
    if (hasBet) expect((await bet(player, "banker 100")).status).toBe(200);
    goTo("endsAt");
    rounds.push(round);
  }
  const paid = `select round from table_rounds where state = 'paid' and round in (${rounds}) order by 1`;
  await expect.poll(() => valuesOf(paid)).toEqual(rounds);
  expect(await beforeAndAfter("forget-unplayed-table-rounds", paid)).toEqual([rounds, [rounds[0]]]);
});

test("a seeded draw goes after 30 days, unless it sold a ticket", async () => {
  const player = await site.newPlayer({ deposit: "500" });
  await expect.poll(() => gameOf(site, "five-1m").then((game) => game?.issue)).toBeTruthy();
  const game = await gameOf(site, "five-1m");
  const [{ play, example }] = game.plays;
  expect((await order(player, game, [[play, example, "10"]])).status).toBe(200);
  site.clock.advance(DAY / 24);
  await reachDraw(site, { drawsAt: site.clock.now() });

  const sold = `select distinct has_tickets from lottery_draws
    where game_id = '${game.gameId}' and state = 'settled'
      and draws_at <= '${site.clock.now().toISOString()}' order by 1`;
  expect(await beforeAndAfter("forget-unplayed-draws", sold)).toEqual([[false, true], [true]]);
  await site.platform.jobs.runNow("forget-unplayed-crash-rounds");
  expect(await site.ledgerProblems()).toEqual([]);
});
