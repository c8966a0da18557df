import { describe, expect, test } from "vitest";
import { playRound } from "#modules/products/house-games";
import { DAY, HOUR, MINUTE } from "#platform/clock";
import { expectAccessible, openPhone, visit } from "#test/browser";
import { createTestClock } from "#test/clock";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { payDemoDeposit } from "../../src/server/demo/demo-deposit.ts";
import { accepted, at } from "../../src/server/demo/demo-step.ts";
import { readyPlayer, setRules } from "../cashier/support.ts";
import { useKnownSeeds } from "../games/known-seeds.ts";
import { join, publish, rewardsOf } from "../promotions/support.ts";
import { limitsOf } from "./support.ts";

const NOW = Date.parse("2026-11-20T07:00:00+08:00");
const clock = createTestClock();
clock.set(new Date(NOW));
const site = await siteForSuite({ clock });
const staff = await newStaff(site);

const ago = (time: number) => at(site.platform, new Date(NOW - time));
const look = () => site.platform.jobs.runNow("find-signs-of-harm");
const checkOf = async (player) => (await player.value("GET /wps/member/playCheck")).check;

async function signsOf(...players) {
  await look();
  return Promise.all(players.map(async (player) => (await checkOf(player))?.signs));
}

/** Makes a past through the real use cases. On the published seeds, these bets on "under 2" lose. */
async function newHistory() {
  const player = await site.newPlayer();
  const memberId = await site.memberIdOf(player);
  await useKnownSeeds(site, player, 1);
  return {
    ...player,
    deposited: (time: number, amount: string) =>
      payDemoDeposit(ago(time), { memberId, amount, retryKey: `deposit ${time}` }),
    async staked(time: number, stake: string) {
      const round = { gameId: "dice", stake, bet: { under: 2 } };
      const bet = () => playRound(ago(time), { memberId, sessionId: null }, round, `bet ${time}`);
      // As if each reality check had been answered.
      await site.db.updateTable("safeguards").set({ realityCheckedAt: null }).execute();
      accepted(await bet());
    },
  };
}

async function failDeposits(player, count: number, ending = "decline") {
  for (let tried = 0; tried < count; tried += 1) {
    const { id } = await player.value("POST /wps/relay/deposits", {
      method: "sandbox",
      amount: "200",
    });
    await player.value(`POST /sandbox/payments/${id}/${ending}`);
  }
}

async function flagOf(player, status = "open") {
  const { list } = await staff.value(`GET /admin/api/harm?status=${status}`);
  return list.find((flag) => flag.player.username === player.username);
}

describe("the rules flag", () => {
  test("deposits that chase losses, and not top-ups, shrinking deposits or a daily budget", async () => {
    async function history(apart: number, steps: [deposit: string, stake: string][]) {
      const player = await newHistory();
      for (const [index, [deposit, stake]] of steps.entries()) {
        const time = (steps.length - 1 - index) * apart + 10 * MINUTE;
        await player.deposited(time, deposit);
        await player.staked(time - MINUTE, stake);
      }
      return player;
    }
    const allLost = (...amounts: string[]) => amounts.map((one): [string, string] => [one, one]);
    const players = [
      await history(HOUR, allLost("300", "300", "500", "1000")),
      await history(HOUR, Array(4).fill(["500", "390"])),
      await history(HOUR, allLost("1000", "800", "600", "400")),
      await history(DAY, allLost("500", "500", "500", "500")),
      await history(HOUR, allLost("100", "100", "100", "100")),
    ];
    const chasing = [{ kind: "chasing", count: 3, amount: "1800.00" }];
    expect(await signsOf(...players)).toEqual([chasing, ...Array(4).fill(undefined)]);
  });

  test("rising stakes, and not steady ones, one big day or a newcomer", async () => {
    async function history(stakesByDaysAgo: Record<number, string>) {
      const player = await newHistory();
      await player.deposited(30 * DAY, "10000");
      for (const [days, stake] of Object.entries(stakesByDaysAgo).reverse()) {
        await player.staked(Number(days) * DAY + MINUTE, stake);
      }
      return player;
    }
    const before = (stake: string) => ({ 25: stake, 20: stake, 15: stake, 10: stake });
    const week = { 4: "1000", 2: "1000", 0: "1000" };
    const players = [
      await history({ ...before("250"), ...week }),
      await history({ ...before("400"), ...week }),
      await history({ ...before("100"), 0: "1000" }),
      await history({ 10: "10", ...week }),
    ];
    const rising = [{ kind: "rising", count: 4, amount: "1000.00" }];
    expect(await signsOf(...players)).toEqual([rising, ...Array(3).fill(undefined)]);
  });

  test("long nights, and not long evenings or short nights", async () => {
    async function history(hoursAgo: number, quarters: number) {
      const player = await newHistory();
      await player.deposited(4 * DAY, "100");
      for (const night of [2, 1, 0]) {
        for (let quarter = 0; quarter < quarters; quarter += 1) {
          await player.staked(night * DAY + hoursAgo * HOUR - quarter * 15 * MINUTE, "1");
        }
      }
      await player.staked(MINUTE, "1");
      return player;
    }
    const players = [await history(6, 12), await history(10, 12), await history(6, 11)];
    const nights = [{ kind: "nights", count: 3, amount: "0.00" }];
    expect(await signsOf(...players)).toEqual([nights, undefined, undefined]);
  });

  test("five failed deposits, and not four, or five that were left unpaid", async () => {
    const players = [await site.newPlayer(), await site.newPlayer(), await site.newPlayer()];
    await failDeposits(players[0], 5);
    await failDeposits(players[1], 4);
    await failDeposits(players[2], 5, "expire");
    const failed = [{ kind: "failed_deposits", count: 5, amount: "1000.00" }];
    expect(await signsOf(...players)).toEqual([failed, undefined, undefined]);
  });

  test("a third cancelled withdrawal, and not a second", async () => {
    await setRules(site, { pauseHours: 0 });
    const player = await readyPlayer(site, staff);
    async function changeMind() {
      const { value } = await player.withdraw("300");
      await player.value(`POST /wps/transaction/withdraw/${value.id}/cancel`);
    }
    await changeMind();
    await changeMind();
    expect(await signsOf(player)).toEqual([undefined]);
    await changeMind();
    expect(await signsOf(player)).toEqual([
      [{ kind: "cancelled_withdrawals", count: 3, amount: "900.00" }],
    ]);
  });
});

test("a flagged player gets no offers or marketing until staff lift the flag, and only new signs count", async () => {
  const player = await site.newPlayer();
  await player.value("PUT /wps/member/saferPlay", { acceptsMarketing: true });
  const offer = await publish(staff);
  await join(player, offer);
  const audience = { audience: "list", usernames: player.username, isMarketing: true };
  const reach = async () => [
    (await staff.value("POST /admin/api/broadcasts/recipients", audience)).count,
    (await player.value("GET /wps/relay/promotions")).list.length,
  ];
  expect(await reach()).toEqual([1, 1]);

  await failDeposits(player, 5);
  await look();
  expect(await reach()).toEqual([0, 0]);
  expect((await join(player, offer)).errorCode).toBe("promotions_paused");
  expect(await rewardsOf(site, player)).toEqual([]);

  const { id } = await flagOf(player);
  const record = (step: object) =>
    staff.call(`POST /admin/api/harm/${id}/steps`, { note: "By phone", ...step });
  await player.value("POST /wps/member/playCheck/seen");
  await record({ step: "contacted" });
  await look();
  expect([await flagOf(player), await reach()]).toEqual([undefined, [0, 0]]);

  clock.advance(MINUTE);
  await failDeposits(player, 5);
  await look();
  expect(await flagOf(player)).toMatchObject({ id, isSeen: false, signs: [{ count: 5 }] });
  await record({ step: "no_concern", lifts: true });
  await look();
  expect([await checkOf(player), await reach()]).toEqual([null, [1, 1]]);
  expect((await record({ step: "contacted" })).errorCode).toBe("harm_flag_lifted");
});

test("a VIP level's reward waits until the flag is lifted", async () => {
  const player = await site.newPlayer({ deposit: "6000" });
  await failDeposits(player, 5);
  await look();
  async function rewardsAfterStaking(...stakes: string[]) {
    for (const stake of stakes) expect((await player.rollDice(stake)).errorCode).toBeUndefined();
    await site.platform.outbox.drain();
    return rewardsOf(site, player);
  }
  expect(await rewardsAfterStaking(...Array(10).fill("500"))).toEqual([]);

  const { id } = await flagOf(player);
  const step = { note: "By phone", step: "no_concern", lifts: true };
  await staff.value(`POST /admin/api/harm/${id}/steps`, step);
  expect(await rewardsAfterStaking("1")).toMatchObject([{ title: "Silver", amount: "20.00" }]);
});

test("from a sign of harm a player reaches a limit in one tap, and staff record what they did", async () => {
  const player = await site.newPlayer({ deposit: "3050" });
  const { page, errors } = await openPhone(site, { player, width: 320 });
  await visit(page, "/m/play/dice");
  await failDeposits(player, 5);
  await look();

  await page.getByRole("link", { name: "Take a look at your recent play" }).click();
  await page.getByText("5 of your deposits failed in a day.").waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Limit deposits to ₱1,500.00 a week" }).click();
  await page.getByText("Your deposits are limited to ₱1,500.00 a week.").waitFor();
  expect(await limitsOf(player)).toMatchObject([{ kind: "deposit", period: "week", left: "0.00" }]);

  const desk = await openDesk(site, await newStaff(site, "compliance"));
  await visit(desk.page, "/admin/harm");
  await desk.page.getByRole("link", { name: player.username }).click();
  await desk.page.getByText("₱1,500.00 a week").waitFor();
  await desk.page.getByLabel("Note").fill("She has set a limit herself");
  await desk.page.getByRole("button", { name: "Record it" }).click();
  await desk.page.getByRole("cell", { name: "She has set a limit herself" }).waitFor();
  await expectAccessible(desk.page);
  expect(await flagOf(player, "watched")).toMatchObject({ isSeen: true });
  expect([...errors, ...desk.errors]).toEqual([]);
});

test("nobody is flagged while the rules are switched off", async () => {
  await staff.value("PUT /admin/api/settings/harm", { value: { enabled: false }, version: 0 });
  const player = await site.newPlayer();
  await failDeposits(player, 5);
  expect(await signsOf(player)).toEqual([undefined]);
});
