import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { askForRecovery } from "#modules/desks/support";
import { sendStaffMessage } from "#modules/people/inbox";
import { dayOf } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { playerOf } from "#test/client";
import { newStaff } from "#test/staff";
import { startFlight } from "../games/crash-support.ts";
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

test("a settled bet's retry key goes after 30 days", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  await player.value("POST /wps/game/play", { gameId: "dice", stake: "1", bet: { over: 50 } });
  const keys = "select count(*)::integer from round_keys";
  expect(await beforeAndAfter("forget-old-retry-keys", keys)).toEqual([[1], [0]]);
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
  expect(await site.ledgerProblems()).toEqual([]);
});

test("a Crash flight goes after 30 days, unless somebody bet on it or it is the newest", async () => {
  const player = await site.newPlayer({ deposit: "500" });
  const rounds = [];
  for (const hasBet of [true, false, false]) {
    const flight = await startFlight(site, player, [100, 150]);
    if (hasBet) expect((await flight.bet(player, "10")).status).toBe(200);
    await flight.takeOff();
    await flight.flyTo(9_000);
    await flight.pay();
    rounds.push(flight.round);
  }
  const flights = `select round from crash_rounds where round in (${rounds.slice(0, 2)}) order by 1`;
  expect(await beforeAndAfter("forget-unplayed-crash-rounds", flights)).toEqual([
    rounds.slice(0, 2),
    [rounds[0]],
  ]);
});

test("30 days after a trial ends, only its books are left, and staff can still read them", async () => {
  const { trialKey } = await site.visitor.value("POST /wps/member/trial");
  const session = await site.visitor.value("POST /wps/session/login/freeplay", { trialKey });
  const { roundId } = (await playerOf(site.url, session).rollDice("10")).value;
  const id = await site.memberIdOf({ username: session.userName });
  const member = await site.newPlayer();
  await site.platform.outbox.drain();
  site.clock.advance(DAY);

  const tables = ["login_attempts", "sessions", "daily_play", "seed_pairs", "rounds", "wallets"];
  const counts = tables.map((table) => `(select count(*) from ${table} where member_id = ${id})`);
  expect(await beforeAndAfter("forget-trials", `select concat_ws(' ', ${counts})`)).toEqual([
    ["1 1 1 2 1 1"],
    ["0 0 0 1 1 1"],
  ]);
  expect(await valuesOf("select username from members where anonymised_at is not null")).toEqual([
    `erased-${id}`,
  ]);
  expect(await site.memberIdOf(member)).toBeGreaterThan(id);
  const staff = await newStaff(site);
  expect((await staff.call(`GET /admin/api/rounds/${roundId}`)).status).toBe(200);
  expect(await site.ledgerProblems()).toEqual([]);
});

test("after a year, failed logins, strangers' requests and the copies of a message to many go", async () => {
  const [player, staff] = [await site.newPlayer(), await newStaff(site)];
  const id = await site.memberIdOf(player);
  const message = { audience: "members", title: "Hello", body: "Hi", isMarketing: false };
  await staff.value("POST /admin/api/broadcasts", { ...message, messageKey: randomUUID() });
  await site.platform.jobs.runNow("send-due-messages");
  await site.db
    .updateTable("inboxMessages")
    .set({ readAt: site.clock.now() })
    .where("memberId", "=", id)
    .execute();
  await sendStaffMessage(site.platform, site.db, id, { title: "Yours", body: "Only yours" });
  const attempt = { memberId: id, method: "password", address: "", userAgent: "", deviceId: "" };
  await site.db
    .insertInto("loginAttempts")
    .values({ ...attempt, result: "wrong_password", createdAt: site.clock.now() })
    .execute();
  for (const account of [player.username, "nobody"]) {
    const request = { account, contact: "0917", text: "Help", requestKey: randomUUID() };
    await askForRecovery(site.platform, request);
  }

  async function leftAfter(days: number) {
    site.clock.advance(days * DAY);
    for (const job of ["old-messages", "login-failures", "unmatched-cases"]) {
      await site.platform.jobs.runNow(`forget-${job}`);
    }
    return valuesOf(`
      select title from inbox_messages where member_id = ${id} and title in ('Hello', 'Yours')
      union all select result from login_attempts where member_id = ${id}
      union all select case when member_id is null then 'stranger' else 'member' end from cases`);
  }

  expect((await leftAfter(364)).sort()).toEqual([
    "Hello",
    "Yours",
    "member",
    "stranger",
    "success",
    "wrong_password",
  ]);
  expect((await leftAfter(2)).sort()).toEqual(["Yours", "member", "success"]);
  const { list } = await (await newStaff(site)).value("GET /admin/api/broadcasts");
  expect(list).toMatchObject([{ title: "Hello", readCount: 1 }]);
});

test("a day's best wins go after a week, a rebate's hours 30 days after it, and a remembered login when it lapses", async () => {
  const id = await site.memberIdOf(await site.newPlayer());
  const now = site.clock.now();
  const today = dayOf(now, "Asia/Manila");
  await sql`
    with wins as (insert into best_wins values (${today}, 0, 'dice', 1, 2, ${now})),
    hours as (insert into rebate_hours values (0, ${now}, 'arcade', 0, 1, 1))
    insert into remembered_logins (token_hash, member_id, device_id, expires_at)
    values ('token', ${id}, 'device', ${shifted(now, 10 * DAY)})`.execute(site.db);

  const seen = [];
  for (const days of [6, 1, 22, 3]) {
    site.clock.advance(days * DAY);
    const jobs = [
      "settle-commissions",
      "forget-old-wins",
      "forget-rebate-hours",
      "forget-lapsed-sessions",
    ];
    for (const job of jobs) await site.platform.jobs.runNow(job);
    seen.push(
      await valuesOf(`
        select 'win' from best_wins where member_id = 0 union select 'hour' from rebate_hours
        union select 'login' from remembered_logins order by 1`),
    );
  }
  expect(seen).toEqual([["hour", "login", "win"], ["hour", "login"], ["hour"], []]);
});
