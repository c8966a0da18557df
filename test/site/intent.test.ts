import { expect, test } from "vitest";
import { expectText, openPhone, pathOf, visit } from "#test/browser";
import { PASSWORD } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { addTransferMethod, changeMethod } from "../cashier/support.ts";
import { playerAtNonce } from "../games/known-seeds.ts";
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
  await page.getByRole("link", { name: "Search games" }).click();
  await page.getByLabel("Game name").fill("baccarat");
  await press(page, /^Velvet Baccarat/);
  await press(page, "Try for free");

  await expect.poll(() => pathOf(page)).toBe("/m/play/baccarat");
  await page.getByText("Trial credits", { exact: true }).waitFor();
  await follow(page, "/m/play/dice");
  await follow(page, "/m/slot-games?type=recent");
  await expectText(page.getByRole("main")).toMatch(/Dice.*Velvet Baccarat/);
});

test("the star that a visitor tapped is set once they have logged in", async () => {
  const { page } = await phone();
  await visit(page, "/m/home");
  await press(page, "Favourite: Mines");
  await logIn(page, await site.newPlayer());
  await page.getByRole("button", { name: "Favourite: Mines", pressed: true }).waitFor();
  expect(page.url()).toBe(`${site.url}/m/home`);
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

test("going back from a poker table asks, and the seat stays in sight until it is left", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  const table = await newTable(site, staff);
  await table.buyIn(player, "200");
  const { page } = await phone(player);
  await visit(page, "/m/home");
  const bar = page.getByRole("link", { name: /^You are seated at/ });
  await expectText(bar).toContain("₱200.00");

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

test("an open transfer warns against sending once staff switch its account off", async () => {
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
