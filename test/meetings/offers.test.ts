import { afterAll, expect, test } from "vitest";
import { pesos, toDecimal } from "#maths/money";
import { closeRounds } from "#modules/betting/wagers";
import { inTransaction } from "#platform/database/sql";
import { openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { booksOf } from "../money/books.ts";
import { join, ON_DICE, publish, rewardsOf } from "../promotions/support.ts";
import { limit, limitsOf } from "../protection/support.ts";

const DAY = 86_400_000;
const site = await siteForSuite();
site.clock.set("2027-03-01T04:00:01Z");
let staff = await newStaff(site);
const books = booksOf(site);
afterAll(async () => expect(await site.ledgerProblems()).toEqual([]));

const cash = { reward: "amount", amount: "20", turnover: 0 };
const spins = {
  trigger: "join",
  reward: "spins",
  spins: 5,
  amount: "2",
  gameId: "ember-dragon",
  turnover: 2,
  weights: ON_DICE,
  maxStake: "10",
};

async function wait(milliseconds: number) {
  site.clock.advance(milliseconds);
  await site.db.updateTable("sessions").set({ lastActiveAt: site.clock.now() }).execute();
  await site.platform.outbox.drain();
  await site.platform.jobs.runNow("update-rewards");
}

test("cashback counts only bets placed after joining", async () => {
  const id = await publish(staff, { trigger: "cashback", percent: 10, turnover: 0, validDays: 1 });
  const player = await site.newPlayer({ deposit: "1000" });
  const memberId = await site.memberIdOf(player);
  const { roundId } = await books.bet(memberId, "700");
  await wait(1);
  await join(player, id);
  const lost = new Map([[BigInt(roundId), { outcome: null, payout: 0n }]]);
  await inTransaction(site.db, (tx) => closeRounds(site.platform, tx, lost));
  await books.bet(memberId, "100", { payout: "0" });
  await site.platform.outbox.drain();
  await wait(DAY);
  staff = await newStaff(site);

  expect(await rewardsOf(site, player)).toMatchObject([{ status: "issued", payable: "10.00" }]);
});

test("a free spin uses no limit, and all that it wins is gain", async () => {
  const player = await site.newPlayer();
  await limit(player, "loss", "day", "1");
  await limit(player, "wager", "day", "1");
  await join(player, await publish(staff, spins));
  let won = 0n;
  for (let count = 0; count < 5; count += 1) {
    site.clock.advance(3_000);
    const spin = await player.value("POST /wps/game/play", { gameId: "ember-dragon", stake: "2" });
    expect(spin).toMatchObject({ stake: "0.00", freeStake: "2.00" });
    won += pesos(spin.payout);
  }
  await site.platform.outbox.drain();

  const net = toDecimal(won);
  expect((await player.value("GET /wps/member/sitting")).net).toBe(net);
  expect((await player.value("GET /wps/member/records/profit")).total).toMatchObject({
    stakes: "0.00",
    net,
  });
  const statement = await player.value("GET /wps/member/statement");
  expect(statement).toMatchObject({ stakes: "0.00", net, closing: net });
  expect(statement.lines.filter(({ item }) => item !== "payouts")).toEqual([]);
  expect((await player.value("GET /wps/member/records/bets?result=lost")).list).toEqual([]);
  expect(await limitsOf(player)).toMatchObject([{ used: "0.00" }, { used: "0.00" }]);
});

test("the maximum stake holds while free spins wait with no bonus balance", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  await join(player, await publish(staff, spins));

  expect((await player.rollDice("500")).errorCode).toBe("stake_above_bonus_limit");
});

test("free spins wait while bonuses are frozen, and do not run out meanwhile", async () => {
  const player = await site.newPlayer();
  const playerIds = [(await player.value("GET /wps/member/info")).id];
  const freeze = { playerIds, freezes: ["bonuses"], isFrozen: true, reason: "For a test" };
  await staff.value("PUT /admin/api/freezes", freeze);

  await join(player, await publish(staff, spins));

  expect(await rewardsOf(site, player)).toMatchObject([
    { status: "process", isQueued: true, spinsLeft: 5, expiresAt: null },
  ]);
});

test("a player chooses one first-deposit offer, and can switch before paying", async () => {
  const first = await publish(staff, cash, { title: "Twenty" });
  const second = await publish(staff, { ...cash, amount: "30" }, { title: "Thirty" });
  const player = await site.newPlayer();
  await join(player, first);

  expect((await join(player, second)).message).toBe(
    "You have chosen Twenty for your first deposit, which earns one offer.",
  );
  await join(player, second, { switches: true });
  await player.deposit("100");
  expect(await rewardsOf(site, player)).toMatchObject([{ title: "Thirty", payable: "30.00" }]);
  expect(await rewardsOf(site, player, "ended")).toMatchObject([{ ending: "switched" }]);
});

test("a once-only offer is once a person: a linked account's claim waits for staff", async () => {
  const id = await publish(staff, { ...cash, trigger: "join" });
  const players = [await site.newPlayer(), await site.newPlayer(), await site.newPlayer()];
  const memberIds = await Promise.all(players.map(site.memberIdOf));
  await site.db
    .updateTable("loginAttempts")
    .set({ deviceId: "one phone" })
    .where("memberId", "in", memberIds)
    .execute();

  const replies = await Promise.all(players.map((player) => join(player, id)));
  expect(replies.map(({ value }) => value.status).sort()).toEqual([
    "applying",
    "applying",
    "issued",
  ]);
  const { list } = await staff.value(`GET /admin/api/rewards?status=applying&promotionId=${id}`);
  expect(list[0].comment).toMatch(/^Shares with p\w+: device/);
  await staff.value(`POST /admin/api/rewards/${list[0].id}/decision`, {
    isApproved: true,
    reason: "Siblings",
  });
  const approved = players.find(({ username }) => username === list[0].player.username);
  expect(await rewardsOf(site, approved)).toMatchObject([{ status: "issued", payable: "20.00" }]);
});

test("the deposit page says what an amount earns or forfeits, and lets the player switch offers", async () => {
  await publish(staff, { ...cash, minDeposit: "200" }, { title: "Starter" });
  await publish(staff, { percent: 50, minDeposit: "200" }, { title: "Half again" });
  const { page, errors } = await openPhone(site, {
    player: await site.newPlayer(),
    reducedMotion: "reduce",
  });
  await visit(page, "/m/voucherCenter");
  for (const name of [/^Starter/, /^Half again/]) {
    await page.getByRole("button", { name }).click();
    await page.getByRole("button", { name: "Accept the terms and join" }).click();
  }
  await page.getByRole("button", { name: "Switch", exact: true }).click();
  await page.getByRole("dialog").first().waitFor({ state: "detached" });

  await page.getByLabel("Amount", { exact: true }).fill("300");
  await page.getByText("This deposit earns ₱150.00 from Half again.").waitFor();
  await page.getByLabel("Amount", { exact: true }).fill("100");
  await page
    .getByText("You would lose Half again: it needs a first deposit of ₱200.00 or more.")
    .waitFor();
  await page.getByRole("button", { name: "Deposit ₱100.00" }).click();
  await page.getByRole("button", { name: "Deposit without it" }).waitFor();
  expect(errors).toEqual([]);
});

test("a gift above the threshold waits for two people, however it is published", async () => {
  const [first, second] = [await newStaff(site), await newStaff(site)];
  const offer = await publish(first, { ...cash, trigger: "join", amount: "100,000" });
  const { id, status } = (await join(await site.newPlayer(), offer)).value;
  const approveAs = (approver) =>
    approver.value(`POST /admin/api/rewards/${id}/decision`, {
      isApproved: true,
      reason: "Agreed",
    });

  expect(status).toBe("applying");
  expect(await approveAs(first)).toEqual({ status: "waiting" });
  expect(await approveAs(second)).toEqual({ status: "made" });
});
