import axe from "axe-core";
import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, pathOf, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { changeRules, decide, gameOf, order, reachDraw, ticketsOf } from "./support.ts";

const site = await siteForSuite();
site.clock.set("2027-03-01T04:00:01Z");

async function openGame(path: string) {
  const player = await site.newPlayer({ deposit: "100" });
  const { page, errors } = await openPhone(site, {
    player,
    width: 320,
    height: 700,
    reducedMotion: "reduce",
  });
  await visit(page, path);
  const frame = page.frameLocator("iframe");
  const button = (name: string | RegExp) => frame.getByRole("button", { name, exact: true });
  return { player, page, errors, frame, button };
}

async function expectFrameAccessible(page) {
  const [, frame] = page.frames();
  await frame.evaluate(axe.source);
  const findings = await frame.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const isTooWide = document.documentElement.scrollWidth > innerWidth;
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    return [isTooWide, ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
  });
  expect(findings).toEqual([false]);
}

async function expectSettledOnScreen({ player, frame, button }, gameId: string) {
  await expectText(button(/ line/).last()).toContain("Open");
  await reachDraw(site, await gameOf(site, gameId));
  await expectText(button(/ line/).last()).not.toContain("Open");
  const [ticket] = await ticketsOf(player);
  await button(/ line/).last().click();
  const sheet = frame.getByRole("dialog");
  await expectText(sheet).toContain(ticket.payout === "0.00" ? "No win" : `₱${ticket.payout}`);
  await sheet.getByRole("img", { name: new RegExp(`^${ticket.draw.numbers[0]}`) }).waitFor();
  await sheet.getByRole("button", { name: "Check this draw" }).click();
  await sheet.getByText("This round checks out").waitFor();
  return ticket.lines.map(({ play, pick, stake }) => `${play} ${pick} ${stake}`);
}

test("five digits: pads and a multiplier make a ticket that is bought once though its reply is lost", async () => {
  const screen = await openGame("/m/lottery");
  const { page, frame, button, player } = screen;
  await expectAccessible(page);
  await page.getByRole("link", { name: /Five Digits 5 Min/ }).click();
  await frame.getByRole("group", { name: "Digit 1" }).getByText("0").click();
  for (const digit of ["7", "8"])
    await frame.getByRole("group", { name: "Digit 2" }).getByText(digit, { exact: true }).click();
  await expectFrameAccessible(page);
  await button("Add 2 lines").click();
  await button("Review slip").click();
  await frame.getByLabel("Multiplier", { exact: true }).fill("3");
  await expectText(frame.getByRole("dialog")).toContain("Possible win, best line₱276.00");
  await expectFrameAccessible(page);

  await page.route("**/lgw/orders", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button("Buy for ₱6.00").click();
  await frame.getByText("Checking…").waitFor();
  await page.reload();
  await frame.getByText("Your slip is empty").waitFor();
  expect(await player.balance()).toBe("94.00");
  expect(await expectSettledOnScreen(screen, "five-5m")).toEqual([
    "last2 07 3.00",
    "last2 08 3.00",
  ]);

  await button("Repeat this ticket").click();
  // The server's clock has jumped, so the screen still shows the issue that closed.
  await button("Buy for ₱6.00").click();
  await frame.getByText("is not on sale, so nothing was bought").waitFor();
  await expectText(frame.getByRole("dialog")).toContain("20270301-0730 closes in");
  await button("Buy for ₱6.00").click();
  await expect.poll(async () => (await ticketsOf(player)).length).toBe(2);
  await page.getByRole("link", { name: "Close" }).click();
  await expect.poll(() => page.url()).toBe(`${site.url}/m/game?gameType=LOTT`);
});

test("Vietnam-style: a pasted list names its wrong pick, then becomes four lines", async () => {
  const screen = await openGame(
    "/m/launchGame?gameGroupId=vietnam&playType=trad&css=jade&pageBack=home",
  );
  const { page, frame, button, errors } = screen;
  await button("Lo").click();
  await button("Paste list").click();
  await frame.getByLabel("Your numbers").fill("12, 34 5;78");
  await frame.getByRole("dialog").getByRole("button", { name: "Add to slip" }).click();
  await frame.getByText("Pick 3, “5”, does not fit.").waitFor();
  await frame.getByLabel("Your numbers").fill("12, 34 56;78");
  await frame.getByRole("dialog").getByRole("button", { name: "Add to slip" }).click();
  await button("Review slip").click();
  await button("Buy for ₱4.00").click();

  const lines = await expectSettledOnScreen(screen, "vietnam-1m");
  expect(lines).toEqual(["lo 12 1.00", "lo 34 1.00", "lo 56 1.00", "lo 78 1.00"]);
  await expectFrameAccessible(page);
  await page.getByRole("link", { name: "Close" }).click();
  await expect.poll(() => pathOf(page)).toBe("/m/home");
  expect(errors).toEqual([]);
});

test("Thai-style: the odds board and a quick pick make a ticket, and safer play leaves the frame", async () => {
  const screen = await openGame("/m/startLottery?gameId=thai-1m");
  const { page, frame, button, errors } = screen;
  await button("Bottom 2").click();
  await frame.getByLabel("Stake for a line").fill("P2.50");
  await button("07 ×90").click();
  await button("Quick pick").click();
  await button("Review slip").click();
  await button("Buy for ₱5.00").click();

  const lines = await expectSettledOnScreen(screen, "thai-1m");
  expect(lines).toEqual(["bottom2 07 2.50", expect.stringMatching(/^bottom2 \d\d 2\.50$/)]);
  await button("Close").click();
  await frame.getByRole("link", { name: "Safer play" }).click();
  await expect.poll(() => pathOf(page)).toBe("/m/saferPlay");
  expect(errors).toEqual([]);
});

test("staff see a draw's exposure, enter its official result, and are stopped from a low price", async () => {
  const [first, second] = [await newStaff(site, "manager"), await newStaff(site, "manager")];
  await changeRules(first, "five-1m", { source: "official" });
  const game = await gameOf(site, "five-1m");
  const player = await site.newPlayer({ deposit: "100" });
  await order(player, game, [["last2", "07", "2"]]);
  await reachDraw(site, game);

  const { page, errors } = await openDesk(site, first);
  await page.goto("/admin/lottery/draws?show=waiting");
  await page.getByRole("button", { name: game.issue }).click();
  await page.getByRole("cell", { name: "₱184.00" }).waitFor();
  await page.getByRole("button", { name: "Enter the result" }).click();
  await page.getByLabel("Numbers").fill("0 0 1 0 7");
  await page.getByLabel("Where they were published").fill("Evening bulletin");
  await page.getByRole("button", { name: "Send for confirmation" }).click();
  await page.getByRole("button", { name: "Confirm and settle", disabled: true }).waitFor();
  expect((await decide(first, game, "confirm")).message).toContain(
    "someone else must confirm them",
  );
  await decide(second, game, "confirm");
  await expect.poll(player.balance).toBe("282.00");

  await page.goto("/admin/lottery/prices");
  await page.getByRole("textbox", { name: "Vietnam-style target return" }).fill("75");
  await page.getByText("74.79% (too low)").waitFor();
  await page.getByRole("button", { name: "Save Elott" }).click();
  await page.getByText("the play lo returns under 75%").waitFor();
  await expectAccessible(page);
  expect(errors).toEqual([]);
});
