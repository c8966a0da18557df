import { expect, test } from "vitest";
import { forEachGroup } from "#maths/game-groups";
import { saveSettings } from "#modules/base/settings";
import { vipSettings } from "#modules/business/club";
import { referralSettings } from "#modules/business/referrals";
import { expectAccessible, expectText, openPhone, pathOf, visit } from "#test/browser";
import { PASSWORD, playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { gameOf, order, reachDraw } from "../lottery/support.ts";
import { act, join, publish, rewardsOf, walletOf } from "./support.ts";

const site = await siteForSuite();
site.clock.set("2027-03-01T04:00:01Z");
const staff = await newStaff(site);
const level = (name: string, validBets: number, reward: number, rate: number) => ({
  name,
  validBets,
  reward,
  rebates: forEachGroup(() => rate),
});
await saveSettings(site.platform, vipSettings, {
  levels: [level("Bronze", 0, 0, 0.5), level("Silver", 100, 7, 0.8)],
});
await saveSettings(site.platform, referralSettings, { deposits: 100, validBets: 20, reward: 50 });

async function clubOf(player) {
  await site.platform.outbox.drain();
  return player.value("GET /wps/member/vip");
}

test("valid bets earn the level's rebate, and a new level its reward, once", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  await player.rollDice("100");
  expect(await clubOf(player)).toMatchObject({ level: 1, validBets: "100.00", rebate: "0.50" });
  site.clock.advance(1_000);
  await player.rollDice("100");
  expect((await clubOf(player)).rebate).toBe("1.30");
  expect((await player.value("GET /wps/member/info")).clubLabel).toEqual({ labelName: "Silver" });
  expect(await rewardsOf(site, player)).toMatchObject([{ source: "vip", payable: "7.00" }]);

  const claims = await Promise.all([1, 2, 3].map(() => player.call("POST /wps/member/vip/rebate")));
  expect(claims.flatMap((claim) => claim.value?.payable ?? [])).toEqual(["1.30"]);
  expect(await site.ledgerProblems()).toEqual([]);
});

test("opposing tickets on one draw count only their net", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  const game = await gameOf(site, "five-1m");
  for (const size of ["big", "small"]) await order(player, game, [["size", size, "100"]]);
  await reachDraw(site, game);
  expect((await clubOf(player)).validBets).toBe("16.00");
});

test("a rebate that would make churning pay is refused, naming the level", async () => {
  const { version } = await staff.value("GET /admin/api/settings/vip");
  const value = { levels: [level("Gold", 0, 0, 0.81)] };
  expect((await staff.call("PUT /admin/api/settings/vip", { value, version })).message).toBe(
    "Gold: the VIP rebate, agent's rebate and salaries on arcade would come to 0.81%. Above 0.8%, betting for them alone could pay.",
  );
});

test("a friend who shares the referrer's ID goes to review", async () => {
  const referrer = await site.newPlayer();
  const { code } = await referrer.value("GET /wps/member/referrals");
  const friend = await site.newPlayer({ affiliateCode: code, deposit: "100" });
  const pair = [referrer.username, friend.username];
  await site.db
    .updateTable("members")
    .set({ idNumberHash: "same" })
    .where("username", "in", pair)
    .execute();
  await friend.rollDice("20");

  const [reward] = await rewardsOf(site, referrer);
  expect((await act(referrer, "claim", reward)).errorCode).toBe("reward_not_ready");
  const { list } = await staff.value("GET /admin/api/rewards?status=applying");
  expect(list).toMatchObject([{ comment: `Shares with ${friend.username}: ID` }]);
});

test("an inviter on a break is neither asked to invite nor rewarded", async () => {
  const referrer = await site.newPlayer();
  const { code } = await referrer.value("GET /wps/member/referrals");
  const friend = await site.newPlayer({ affiliateCode: code, deposit: "100" });
  await referrer.value("POST /wps/member/exclusion", { months: 6 });
  await friend.rollDice("20");
  expect(await rewardsOf(site, referrer)).toEqual([]);
  expect((await referrer.call("GET /wps/member/referrals")).errorCode).toBe("promotion_on_break");
  const { page } = await openPhone(site, { player: referrer });
  await visit(page, "/m/inviteFriends");
  await page.getByText("Promotions are off while you are taking a break.").waitFor();
  expect(await page.getByRole("button", { name: "Retry" }).count()).toBe(0);
});

test("the editor suggests slots for free spins by name, and no other game", async () => {
  const { page } = await openDesk(site, staff);
  await page.goto("/admin/promotions");
  await page.getByRole("button", { name: "New promotion" }).click();
  await page.getByLabel("Reward", { exact: true }).selectOption("spins");

  const slot = page.getByPlaceholder("Type its name");
  await slot.fill("dice");
  await page.getByText("No slot has this name.").waitFor();
  await slot.fill("ember");
  await page.getByRole("option", { name: "Ember Dragon" }).click();
  expect(await slot.inputValue()).toBe("Ember Dragon");
});

test("invite, register through the link, deposit with a bonus, complete its turnover and claim", async () => {
  const desk = await openDesk(site, staff);
  await desk.page.goto("/admin/promotions");
  await desk.page.getByRole("button", { name: "New promotion" }).click();
  for (const [label, text] of Object.entries({
    Title: "Welcome",
    Cap: "php 20",
    "Turnover (0 to 10 ×)": "1",
    arcade: "100",
  }))
    await desk.page.getByLabel(label, { exact: true }).fill(text);
  const percent = desk.page.getByLabel("Percent", { exact: true });
  await percent.clear();
  await percent.pressSequentially("0.5");
  await desk.page.getByRole("button", { name: "Save" }).click();
  await desk.page.getByText("Enter 1 to 500, like 7.5.").waitFor();
  await percent.fill("7.5%");
  await desk.page.getByText("7.5% up to ₱20.00").waitFor();
  await percent.fill("100%");
  await desk.page.getByText("100% up to ₱20.00").waitFor();
  await desk.page.getByRole("button", { name: "Save" }).click();
  await desk.page.getByText("On offer").waitFor();

  const referrer = await site.newPlayer();
  const inviting = await openPhone(site, { player: referrer, width: 320, reducedMotion: "reduce" });
  await visit(inviting.page, "/m/inviteFriends");
  await expectAccessible(inviting.page);
  const link = await inviting.page.getByText("/m/register?affiliateCode=").textContent();

  const { page, errors } = await openPhone(site, { reducedMotion: "reduce" });
  await visit(page, link);
  await page.getByLabel("Username").first().fill("invited88");
  for (const field of await page.locator("input[type=password]").all()) await field.fill(PASSWORD);
  await page.getByLabel("Date of birth").fill("1990-05-17");
  await page.getByLabel("I am 21 or older").check();
  await page.getByRole("button", { name: "Create account" }).click();
  await expect.poll(() => pathOf(page)).toBe("/m/home");

  await visit(page, "/m/voucherCenter");
  await page.getByRole("button", { name: /^Welcome/ }).click();
  await expectText(page.getByRole("dialog")).toContain("1 × the bonus");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Accept the terms and join" }).click();
  await page.getByText("Joined").waitFor();
  const friend = playerOf(
    site.url,
    JSON.parse(await page.evaluate(() => localStorage.MC_SESSION_INFO)),
  );
  await friend.deposit("100");
  for (const path of ["/m/promotions", "/m/activity", "/m/rewardCenter"]) {
    await visit(page, path);
    await page.getByText("Turnover left: ₱20.00").waitFor();
  }
  await friend.rollDice("20");
  await page.getByRole("button", { name: "Claim", exact: true }).click();
  await page.getByText("₱20.00 is now cash").waitFor();
  expect((await walletOf(friend)).bonus).toBe("0.00");

  await visit(inviting.page, "/m/rewardCenter");
  await expectText(inviting.page.getByRole("region", { name: "You invited i****8" })).toContain(
    "₱50.00",
  );
  await inviting.page.getByRole("button", { name: "Claim", exact: true }).click();
  await expect.poll(referrer.balance).toBe("50.00");
  expect([...errors, ...inviting.errors, ...desk.errors]).toEqual([]);
});

test("an offer that can be joined again still shows how it ended, and an empty code is not sent", async () => {
  const gift = { trigger: "application", reward: "amount", turnover: 0 };
  const player = await site.newPlayer();
  await join(player, await publish(staff, gift, { title: "Birthday" }), { comment: "Today" });
  const { page } = await openPhone(site, { player, width: 320, reducedMotion: "reduce" });
  await visit(page, "/m/rewardCenter");
  await page.getByRole("button", { name: "Give up" }).click();
  await expectText(page.getByRole("dialog")).toContain("Your balance stays as it is.");
  await page.getByRole("button", { name: "Give it up" }).click();
  await page.getByText("No rewards here").waitFor();

  await visit(page, "/m/promotions");
  expect(await page.getByRole("button", { name: "Check", exact: true }).isDisabled()).toBe(true);
  await page.getByRole("button", { name: /^Birthday.*Last time Closed/ }).click();
  await page.getByLabel("Add pictures").waitFor({ state: "attached" });
  await expectAccessible(page);
});
