import { expect, test } from "vitest";
import { MINUTE } from "#platform/clock";
import { expectAccessible, expectText, openPhone, pathOf, visit } from "#test/browser";
import { PASSWORD } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";

const site = await siteForSuite({ demo: "logins" });
const button = (page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

async function openListening(options, path: string) {
  const phone = await openPhone(site, options);
  const listening = phone.page.waitForResponse(/\/wps\/live\?/);
  await visit(phone.page, path);
  await listening;
  return phone;
}

test("a player's chat reaches the desk, and the answer reaches the player, with no reload", async () => {
  const [player, staff] = [
    await site.newPlayer({ deposit: "250" }),
    await newStaff(site, "support"),
  ];
  const { page: desk } = await openDesk(site, staff);
  await visit(desk, "/admin/chats");
  const { page: phone, errors } = await openListening({ player }, "/m/chat");

  await phone.getByRole("textbox").fill("<img src=x> Kumusta?");
  await button(phone, "Send").click();
  await desk.getByRole("button", { name: new RegExp(player.username) }).click();
  await expectText(desk.getByRole("log")).toContain("<img src=x> Kumusta?");
  await desk.getByRole("row", { name: "Balance ₱250.00" }).waitFor();
  await button(desk, "Saved replies").click();
  await desk.getByRole("menuitem", { name: "Checking a round" }).click();
  await button(desk, "Send").click();

  await expectText(phone.getByRole("log")).toContain("Open Fair play from the menu");
  await expect.poll(() => desk.getByLabel("Assigned to").inputValue()).toBe(staff.username);
  await expectAccessible(desk);
  await button(desk, "Close chat").click();
  await desk.getByRole("heading", { name: `${player.username} (closed)` }).waitFor();
  expect(errors).toEqual([]);
});

test("locking a player throws them out of their open game, and says why at login", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  await site.db
    .updateTable("members")
    .set({ nickname: "<img src=x>" })
    .where("username", "=", player.username)
    .execute();
  const { page: phone } = await openListening({ player }, "/m/play/dice");
  const { page: desk, errors } = await openDesk(site, await newStaff(site, "compliance"));
  await visit(desk, "/admin/players");
  await desk.getByRole("searchbox", { name: "Search" }).fill(player.username);
  await desk.getByRole("cell", { name: "<img src=x>" }).waitFor();
  await desk.getByRole("link", { name: player.username }).click();
  await button(desk, "Access").click();
  await desk.getByRole("menuitem", { name: "Lock account" }).click();
  await desk.getByLabel("Reason").fill("Shared account");
  await button(desk, "Lock account").click();
  await desk.getByText("locked", { exact: true }).waitFor();

  await expect.poll(() => pathOf(phone)).toBe("/m/login");
  await phone.locator("input[name=username]").fill(player.username);
  await phone.locator("input[name=password]").fill(PASSWORD);
  await phone.locator("button[type=submit]").click();
  await phone.getByText("this account is disabled").waitFor();
  expect(errors).toEqual([]);
});

test("a problem that is reported on a round becomes a numbered case, and the player reads the reply but not the note", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const { value: round } = await player.rollDice("10");
  const { page: phone } = await openListening({ player }, `/m/records/bets?round=${round.roundId}`);
  await phone.getByRole("link", { name: "Report a problem" }).click();
  await phone.getByLabel("What went wrong?").fill("Was this paid?");
  await button(phone, "Send").click();
  const [caseNumber] = /\d+/.exec(
    await phone.getByRole("heading", { name: /is open/ }).textContent(),
  );

  const { page: desk } = await openDesk(site, await newStaff(site, "support"));
  await visit(desk, "/admin/cases");
  await desk.getByRole("link", { name: `#${caseNumber}` }).click();
  await desk.getByRole("row", { name: "Stake 10.00" }).waitFor();
  for (const [text, action] of [
    ["Between us", "Add as a note"],
    ["It was settled correctly.", "Reply to the player"],
  ]) {
    await desk.getByLabel("Reply or note").fill(text);
    await button(desk, action).click();
    await expect.poll(() => desk.getByLabel("Reply or note").inputValue()).toBe("");
  }

  await phone.getByRole("link", { name: "See my cases" }).click();
  await phone.getByRole("button", { name: /Answered/ }).click();
  await expectText(phone.getByRole("dialog")).toContain("It was settled correctly.");
  expect(await phone.getByText("Between us").count()).toBe(0);
});

test("after the idle time-out, signing in again finds what was being typed", async () => {
  const staff = await newStaff(site);
  const { page } = await openDesk(site, staff);
  await visit(page, "/admin/players?search=demo");
  await page.getByRole("link", { name: "demo", exact: true }).click();
  await page.getByRole("tab", { name: "Notes" }).click();
  await page.getByRole("textbox", { name: "Note" }).fill("Half a thought");
  site.clock.advance(31 * MINUTE);
  await button(page, "Add note").click();
  await page.getByRole("textbox", { name: "Password" }).fill(PASSWORD);
  await button(page, "Sign in").click();
  await button(page, "Add note").click();
  await page.getByRole("cell", { name: "Half a thought" }).waitFor();
});

test("the demo owner signs in, and every page opens with no error or serious axe finding", {
  timeout: 300_000,
}, async () => {
  const { page, errors } = await openDesk(site);
  await visit(page, "/admin");
  await page.getByRole("textbox", { name: "Username" }).fill("admin");
  await page.getByRole("textbox", { name: "Password" }).fill(PASSWORD);
  await button(page, "Sign in").click();
  await page.getByRole("img", { name: "Stakes by day" }).locator("canvas").waitFor();

  await expectAccessible(page);
  const menu = page.getByRole("navigation").first();
  for (const group of await menu.getByRole("button").all()) {
    await group.click();
    for (const link of (await menu.getByRole("link").all()).slice(1)) {
      await link.click();
      const name = (await link.textContent()).replace(/\d+\+?$/, "");
      await page.getByRole("heading", { level: 1, name }).waitFor();
      await expectAccessible(page);
      expect(await page.getByText("Something went wrong").count()).toBe(0);
    }
  }
  expect(errors).toEqual([]);
});
