import { expect, test } from "vitest";
import { registerSettings, settingsOf } from "#modules/base/settings";
import { MINUTE, SECOND } from "#platform/clock";
import { expectText, openPhone, pathOf, visit } from "#test/browser";
import { PASSWORD } from "#test/client";
import { holdClock } from "#test/hold-clock";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { changeSettings } from "../accounts/support.ts";
import { addTransferMethod, changeMethod } from "../cashier/support.ts";
import { playerAtNonce } from "../games/known-seeds.ts";
import { gameOf, order } from "../lottery/support.ts";
import { newTable } from "../poker/support.ts";
import { deskOf } from "../sports/support.ts";
import { follow } from "./route-table.ts";

const site = await siteForSuite();
const staff = await newStaff(site);
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).first().click();
const phone = (player?) =>
  openPhone(site, { player, width: 320, height: 640, reducedMotion: "reduce" });

async function logIn(page, { username }) {
  await page.getByLabel("Username or mobile number").fill(username);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await press(page, "Login");
}

test("a visitor searches every category from home, and the trial opens the game that they tapped", async () => {
  const { page } = await phone();
  await visit(page, "/m/home");
  await page.getByRole("link", { name: "Try for free" }).waitFor();
  await page.getByRole("link", { name: "Search games" }).click();
  await page.getByLabel("Game name").fill("baccarat");
  await press(page, /^Velvet Baccarat/);
  await press(page, "Try for free");

  await expect.poll(() => pathOf(page)).toBe("/m/play/baccarat");
  await page.getByText("Trial credits", { exact: true }).waitFor();
  await follow(page, "/m/play/dice");
  await follow(page, "/m/sports/boxing");
  await follow(page, "/m/slot-games?type=recent");
  await expectText(page.getByRole("main")).toMatch(/Boxing.*Dice.*Velvet Baccarat/);
  await follow(page, "/m/home");
  await press(page, "Menu");
  await expectText(page.getByRole("dialog")).toMatch(/Register.*Trial credits/);
});

test("the star that a visitor tapped is set once they have logged in", async () => {
  const { page } = await phone();
  await visit(page, "/m/home");
  await press(page, "Favourite: Mines");
  await logIn(page, await site.newPlayer());
  await page.getByRole("button", { name: "Favourite: Mines", pressed: true }).waitFor();
  expect(page.url()).toBe(`${site.url}/m/home`);
});

test("an invited visitor taps Deposit, registers with a number, and is offered its check there", async () => {
  const { fields } = settingsOf(site.platform, registerSettings);
  const affiliateCode = { ...fields.affiliateCode, enabled: false };
  await changeSettings(site, { fields: { ...fields, affiliateCode } }, registerSettings);
  await changeSettings(site, { REGMOBVERF3: false });
  const inviter = await site.newPlayer();
  const { code } = await inviter.value("GET /wps/member/referrals");
  const { page } = await phone();
  await visit(page, `/m/home?affiliateCode=${code}`);
  await page.getByRole("link", { name: "Deposit" }).click();
  await page.getByRole("link", { name: "Create an account" }).click();
  const typed = { username: "invited1", mobileNum: "09175550777", birthday: "1990-05-17" };
  const passwords = { password: PASSWORD, confirmPassword: PASSWORD };
  for (const [name, text] of Object.entries({ ...typed, ...passwords }))
    await page.locator(`input[name=${name}]`).fill(text);
  await page.getByLabel("I am 21 or older").check();
  await press(page, "Create account");

  await expect.poll(() => pathOf(page)).toBe("/m/voucherCenter");
  expect((await inviter.value("GET /wps/member/referrals")).friends).toHaveLength(1);
  await press(page, "Verify now");
  await page.getByLabel("Login password", { exact: true }).fill(PASSWORD);
  await press(page, "Continue");
  expect(await page.locator("input[name=mobileNum]").inputValue()).toBe("+639175550777");
  await expectText(page.getByRole("main")).toContain("+639175550777, not verified");
});

test("E-Lotto opens after the login; a slip is replaced only if asked, and every way back moves", async () => {
  // Stopped just after a draw, so that none closes in mid-test.
  site.clock.set(new Date(Math.ceil(Date.now() / MINUTE) * MINUTE + SECOND));
  const player = await site.newPlayer({ deposit: "100" });
  await order(player, await gameOf(site, "five-1m"), [["last2", "07", "1"]]);
  const { page } = await phone();
  await visit(page, "/m/home");
  await press(page, "E-Lotto");
  await logIn(page, player);
  await page.getByRole("link", { name: /^Five Digits 1 Min/ }).click();
  expect(page.url()).toContain("gameId=five-1m");
  const frame = page.frameLocator("iframe");
  async function repeat() {
    await press(frame, /1 line.*₱1.00/);
    await press(frame, "Repeat this ticket");
  }

  await repeat();
  await frame.getByLabel("Multiplier", { exact: true }).fill("3");
  await press(frame, "Close");
  await repeat();
  await press(frame.getByRole("dialog", { name: "Replace your slip?" }), "Cancel");
  await press(frame, "Close");
  await press(frame, "Review slip");
  await frame.getByRole("button", { name: "Buy for ₱3.00" }).waitFor();
  await press(frame, "Remove 07");
  await press(frame, "Quick pick");
  await expectText(frame.getByRole("status").filter({ hasText: "1 line" })).toBe("1 line₱1.00");

  await frame.getByRole("link", { name: "Results" }).click();
  await expect.poll(() => pathOf(page)).toBe("/m/lottery/history");
  await page.goBack();
  await frame.getByRole("link", { name: "Results" }).waitFor();
  await page.evaluate(() => history.back());
  await expect.poll(() => page.url()).toBe(`${site.url}/m/lottery?vassalage=ELOTT`);
  await page
    .getByRole("link", { name: /^Five Digits 1 Min/ })
    .last()
    .click();
  await page.getByRole("link", { name: "Close" }).click();
  await page.getByRole("button", { name: /^Five Digits 1 Min/ }).waitFor();
});

test("a reload brings back the stake and the unscratched card, and counts it once", async () => {
  const { page } = await phone(await playerAtNonce(site, 2));
  await visit(page, "/m/play/lucky-scratch");
  await page.getByRole("textbox", { name: "Stake" }).fill("10");
  await press(page, "Buy");
  await expectText(page.getByTestId("result")).toContain("Scratch the card");
  await page.reload();

  await expectText(page.getByTestId("balance")).toBe("₱990.00");
  await press(page, "Scratch it all");
  await expectText(page.getByTestId("balance")).toBe("₱1,040.00");
  await expectText(page.getByTestId("net")).toBe("+₱40.00");
  expect(await page.getByRole("textbox", { name: "Stake" }).inputValue()).toBe("10");
});

test("a reload during free spins plays them again, at the same stake, and pays them once", async () => {
  const player = await playerAtNonce(site, 224);
  const { page } = await phone(player);
  const clock = await holdClock(page, site.clock.now());
  const figure = (testId: string) => clock.poll(() => page.getByTestId(testId).allTextContents());
  const stake = page.getByRole("textbox", { name: "Stake" });
  await page.goto("/m/play/neon-sevens");
  await figure("balance").toEqual(["₱1,000.00"]);
  await stake.fill("10");
  await press(page, "Spin");

  for (const moment of ["Spinning…", "Free spin 2 of 5"]) {
    await clock.poll(() => page.getByText(moment).count()).toBe(1);
    await expect.poll(player.balance).toBe("1050.00");
    await page.reload();
    await figure("balance").toEqual(["₱990.00"]);
  }

  await figure("balance").toEqual(["₱1,050.00"]);
  expect(await page.getByTestId("result").textContent()).toContain("Win ₱60.00");
  expect(await page.getByTestId("net").textContent()).toBe("+₱50.00");
  expect(Number(await stake.inputValue())).toBe(10);
  expect(await player.balance()).toBe("1050.00");
});

test("going back from a poker table asks, and the seat stays in sight until it is left", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  const table = await newTable(site, staff);
  await table.buyIn(player, "200");
  const { page } = await phone(player);
  await visit(page, "/m/home");
  const bar = page.getByRole("link", { name: /^You are seated at/ });
  await expectText(bar).toContain("₱200.00");
  await visit(page, "/m/play/dice");
  await expectText(page.getByTestId("balance").last()).toBe("₱800.00");
  await expectText(page.getByTestId("net")).toBe("₱0.00");

  await bar.click();
  await page.getByRole("button", { name: "Sit out" }).waitFor();
  await page.goBack();
  await press(page, "Leave the table");
  await bar.waitFor({ state: "detached" });
  expect(await player.balance()).toBe("1000.00");
});

test("the next member does not get the chat text that the last one had typed", async () => {
  const [first, second] = [await site.newPlayer(), await site.newPlayer()];
  const { page } = await phone(first);
  await visit(page, "/m/chat");
  await page.getByLabel("Your message").fill("My private words");
  await first.value("DELETE /wps/session/logout");
  await page.evaluate(() => document.querySelector("form").requestSubmit());
  await page.getByRole("dialog").waitFor();
  expect(await page.getByLabel("Your message").isVisible()).toBe(false);

  await logIn(page, second);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await expect.poll(() => page.getByLabel("Your message").inputValue()).toBe("");
});

test("a visitor's birth date and ticked age box are gone once somebody has logged in", async () => {
  const { page } = await phone();
  const [birthday, ageBox] = [page.getByLabel("Date of birth"), page.getByLabel("I am 21 or")];
  await visit(page, "/m/register");
  await press(page, "Mobile number");
  await page.locator("input[name=mobileNum]").fill("09175550778");
  await birthday.fill("1990-05-17");
  await ageBox.check();
  await press(page, "Send code");
  await page.getByText("Sent to +639175550778").waitFor();

  await follow(page, "/m/login?next=/m/member/home");
  await logIn(page, await site.newPlayer());
  await press(page, "Sign out");
  await press(page.getByRole("dialog"), "Sign out");
  await expect.poll(() => pathOf(page)).toBe("/m/home");
  await follow(page, "/m/register");
  expect([await birthday.inputValue(), await ageBox.isChecked()]).toEqual(["", false]);
});

test("an open transfer warns against sending once staff switch its account off, or it expires", async () => {
  const method = await addTransferMethod(staff);
  const player = await site.newPlayer();
  const { id } = await player.value("POST /wps/relay/deposits", { method, amount: "500" });
  const { page } = await phone(player);
  await visit(page, `/m/voucherCenter?deposit=${id}`);
  await page.getByLabel("Reference number").fill("7001");
  await changeMethod(staff, method, { enabled: false });

  await page.getByText("Do not send money for it now").waitFor();
  expect(await page.getByText("Send exactly").count()).toBe(0);
  expect(await page.getByLabel("Reference number").inputValue()).toBe("7001");

  await changeMethod(staff, method, { enabled: true });
  await page.getByText("Send exactly").waitFor();
  await site.db
    .updateTable("deposits")
    .set({ expiresAt: site.clock.now() })
    .where("memberId", "=", await site.memberIdOf(player))
    .execute();
  site.clock.advance(1_000);
  await site.platform.jobs.runNow("expire-deposits");
  await expectText(page.getByRole("main")).toMatch(/xpired.*add the receipt below/);
});

test("the password form says that withdrawals will pause, and bet history names a match", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const { legs } = await (await deskOf(site)).add({ home: "Perlas" });
  await player.value("POST /wps/sports/bets", { stake: "50", legs: [legs["winner home"]] });
  const { page } = await phone(player);
  await visit(page, "/m/changePsw");
  await page.getByText("pauses withdrawals for 24 hours").waitFor();
  await follow(page, "/m/records/bets");
  await page.getByText("Perlas v Visitors").waitFor();
});
