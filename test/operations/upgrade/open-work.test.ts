import { join } from "node:path";
import { sql } from "kysely";
import { afterEach, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { closeRounds, reverseRounds } from "#modules/betting/wagers";
import { owedTurnover } from "#modules/business/cashier";
import { inTransaction } from "#platform/database/sql";
import { createTestClock } from "#test/clock";
import { newPostgresDatabase } from "#test/databases";
import { siteForSuite } from "#test/site";
import { runCommand } from "../../../scripts/built-command.ts";
import { booksOf } from "../../money/books.ts";
import { rewardsOf } from "../../promotions/support.ts";
import { limitsOf, logInAgain } from "../../protection/support.ts";

// Release 0.1.0 made this backup. Each test says what its members had done by then.
const env = { DATABASE_URL: await newPostgresDatabase({ empty: true }) };
await runCommand(["restore", join(import.meta.dirname, "0.1.0-open-work.backup")], env);
const clock = createTestClock();
clock.set("2026-12-01T04:03:00Z");
const site = await siteForSuite({ env, clock });
const books = booksOf(site);
afterEach(async () => expect(await site.ledgerProblems()).toEqual([]));

const logIn = (username: string) => logInAgain(site, { username });
const withdrawableOf = async (player) =>
  (await player.value("GET /wps/transaction/withdraw")).withdrawable;

async function roundOf(player, stake: string): Promise<bigint> {
  const { list } = await player.value("GET /wps/member/records/bets");
  return BigInt(list.find((round) => round.stake === stake).roundId);
}

async function settle(player, stake: string, payout: string) {
  const endings = new Map([
    [await roundOf(player, stake), { outcome: null, payout: pesos(payout) }],
  ]);
  await inTransaction(site.db, (tx) => closeRounds(site.platform, tx, endings));
}

test("₱900 of a deposit stays owed, and of two open bets only the one placed after it covers it", async () => {
  const player = await logIn("owing");
  expect(await withdrawableOf(player)).toBe("100.00");
  await settle(player, "300.00", "0");
  expect(await withdrawableOf(player)).toBe("100.00");
  await settle(player, "200.00", "0");
  expect(await withdrawableOf(player)).toBe("300.00");
});

test("₱1,000 that was withdrawn unstaked during a time-out is not owed", async () => {
  expect(await owedTurnover(site.db, await site.memberIdOf({ username: "departed" }))).toBe(0n);
});

test("a bonus whose whole balance is on an open bet runs on, with its turnover so far", async () => {
  const player = await logIn("bonused");
  await site.platform.jobs.runNow("update-rewards");
  expect(await rewardsOf(site, player)).toMatchObject([
    { status: "process", turnoverLeft: "35.00" },
  ]);
  await settle(player, "25.00", "50");
  await books.bet(await site.memberIdOf(player), "10", { payout: "0" });
  const [{ id: rewardId }] = await rewardsOf(site, player);
  expect((await player.value("POST /wps/relay/rewards/claim", { rewardId })).payable).toBe("40.00");
});

test("three free spins of five are no stake and use no limit", async () => {
  const player = await logIn("spinner");
  expect(await limitsOf(player)).toMatchObject([{ used: "0.00" }]);
  expect((await player.value("GET /wps/member/records/profit")).total).toMatchObject({
    rounds: 3,
    stakes: "0.00",
  });
  expect(await rewardsOf(site, player)).toMatchObject([{ spinsLeft: 2 }]);
});

test("a member who had reached Silver keeps the rebate, and is not rewarded again", async () => {
  const player = await logIn("silver");
  await books.bet(await site.memberIdOf(player), "1000", { payout: "0" });
  expect(await rewardsOf(site, player)).toMatchObject([{ title: "Silver", payable: "20.00" }]);
  expect(await player.value("GET /wps/member/vip")).toMatchObject({
    validBets: "7000.00",
    rebate: "7.00",
  });
});

test("an inviter who had become an agent has the friend in the team, and still earns the reward", async () => {
  const inviter = await logIn("inviter");
  const friendId = await site.memberIdOf({ username: "friend" });
  for (const stake of ["1000", "1000"]) await books.bet(friendId, stake, { payout: "0" });
  const { list } = await inviter.value("GET /wps/agent/downlines");
  expect(list.map(({ username }) => username)).toEqual(["subagent", "friend"]);
  expect(await rewardsOf(site, inviter)).toMatchObject([{ source: "referral", payable: "50.00" }]);
});

test("a sub-agent's own bet, which earned its upline ₱0.30, gives back just that", async () => {
  const [upline, subAgent] = [await logIn("inviter"), await logIn("subagent")];
  const rebate = async () => (await upline.value("GET /wps/agent/team/overview")).total.rebate;
  expect(await rebate()).toBe("0.30");
  const roundIds = [await roundOf(subAgent, "200.00")];
  await inTransaction(site.db, (tx) =>
    reverseRounds(site.platform, tx, roundIds, { reason: "Void", author: "test" }),
  );
  await site.platform.outbox.drain();
  expect(await rebate()).toBe("0.00");
});

test("a hand raked ₱20 counts once, though one of its players had stood up and the other had not", async () => {
  const [aces, kings] = [await logIn("aces"), await logIn("kings")];
  const { tableId } = await site.db
    .selectFrom("pokerSeats")
    .select("tableId")
    .where("isFromWallet", "=", true)
    .executeTakeFirstOrThrow();
  await aces.value("PUT /wps/poker/seat", { tableId: String(tableId), status: "leaving" });
  await site.platform.outbox.drain();

  for (const player of [aces, kings])
    expect((await player.value("GET /wps/member/vip")).validBets).toBe("10.00");
  const { rows } = await sql`
    select (select sum(stakes - payouts) from daily_games)::bigint as played,
      (select sum(credits - debits) from daily_ledger where account in ('stakes', 'payouts'))::bigint as booked,
      (select sum(stakes - payouts) from daily_games where game_type = 'PVP')::bigint as poker`.execute(
    site.db,
  );
  expect(rows).toEqual([{ played: rows[0].booked, booked: rows[0].booked, poker: pesos("20") }]);
});

test("a rebate that was earned before branches were recorded is on the day's statement", async () => {
  clock.set("2026-12-01T16:02:00Z");
  await site.platform.jobs.runNow("settle-commissions");
  const { list } = await (await logIn("inviter")).value("GET /wps/agent/statements");
  expect(list.find(({ kind }) => kind === "rebate").lines).toContainEqual({
    item: "play",
    gameGroup: "arcade",
    value: "200.00",
    percent: 0.15,
  });
});
