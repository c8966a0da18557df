import { expect, test } from "vitest";
import { pointsOf, winnerOf } from "#maths/games/baccarat/baccarat";
import { mathsOf } from "#maths/games/table-games";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { startRound } from "./support.ts";

const site = await siteForSuite();
const BETS = "**/wps/tables/bets";

async function sitAt(gameId: string) {
  const player = await site.newPlayer({ deposit: "1000" });
  const table = startRound(site, gameId);
  const phone = await openPhone(site, { player, width: 320, height: 640, reducedMotion: "reduce" });
  const { page } = phone;
  await visit(page, `/m/play/${gameId}`);
  const press = (name) => page.getByRole("button", { name }).first().click();
  const result = page.getByTestId("result");

  const returnToTab = () =>
    page.evaluate(() => window.dispatchEvent(new Event("visibilitychange")));

  /** The page cannot foresee a jump of the site's clock, so it looks as it would after being hidden. */
  async function skipTo(phase: "showing" | "paid", offset?: number) {
    table.goTo(phase === "paid" ? "paysAt" : "drawsAt", offset);
    const bar = page.getByTestId("round-bar");
    await expect.poll(() => returnToTab().then(() => bar.getAttribute("data-phase"))).toBe(phase);
  }

  async function expectPaid(line: string, balance: string, net: string) {
    await expectText(result).toContain(line);
    await expectText(page.getByTestId("balance")).toBe(`₱${balance}`);
    await expectText(page.getByTestId("net")).toBe(net);
    expect(await player.balance()).toBe(balance.replace(",", ""));
  }

  return { ...phone, ...table, player, press, result, returnToTab, skipTo, expectPaid };
}

test("baccarat deals the round's cards, pays as shown, adds a bead, and checks out on the phone", async () => {
  const { page, player, press, result, arrange, skipTo, look, expectPaid, errors } =
    await sitAt("baccarat");
  await expectText(page.getByTestId("round-bar")).toContain("Automated table");
  await press("₱100.00");
  await press(/^Banker, /);
  await press("Confirm");
  await expectText(result).toBe("Accepted: ₱100.00");
  await arrange((coup) => winnerOf(coup) === "banker");
  await skipTo("paid");

  await expectPaid("Win ₱195.00", "1,095.00", "+₱95.00");
  const { banker } = (await look(player)).current.outcome;
  await expectText(page.getByTestId("banker").locator("p")).toBe(`Banker wins${pointsOf(banker)}`);
  await expect.poll(() => page.getByTestId("banker").getByRole("img").count()).toBe(banker.length);
  expect(await page.getByRole("list", { name: "Bead road" }).textContent()).toBe("B");
  await expectAccessible(page);

  await press("My bets");
  await page.getByRole("link", { name: /Accepted, paid ₱195.00/ }).click();
  await expectText(page.getByTestId("verdict")).toMatch(
    /^This round checks out.*sandbox beacon, and its signature fits/,
  );
  await page.getByText("₱100.00 on Banker").waitFor();
  expect(errors).toEqual([]);
});

test("the wheel stops on the round's pocket, and a bet whose reply was lost is charged once", async () => {
  const { page, press, result, arrange, skipTo, expectPaid } = await sitAt("roulette");
  await page.route(BETS, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await press(/^Number 17, /);
  await press(/^Red, /);
  await press("Confirm");
  await expectText(result).toContain("Checking…");
  await arrange((pocket) => pocket === 17);
  await skipTo("showing", 7_000);
  await page.getByTestId("stage").getByRole("img", { name: "17 Black" }).waitFor();

  await page.unrouteAll({ behavior: "wait" });
  await expectText(result).toBe("Accepted: ₱2.00");
  await skipTo("paid");
  await expectPaid("Win ₱36.00", "1,034.00", "+₱34.00");
  await expectAccessible(page);
});

test("after a 20-second drop sic bo catches up: one bet was paid, and the other is not placed", async () => {
  const { page, context, press, result, arrange, goTo, returnToTab, expectPaid } =
    await sitAt("sic-bo");
  await press(/^Total 9, /);
  await press("Confirm");
  await expectText(result).toBe("Accepted: ₱5.00");
  await arrange((dice) => dice.join() === "2,3,4");
  goTo("closesAt", -14_000);
  await context.setOffline(true);
  await press(/^Big, /);
  await press("Confirm");
  await expectText(result).toContain("Checking…");
  goTo("drawsAt", 6_000);
  await returnToTab();
  await expectText(page.getByRole("timer")).toBe("Reconnecting…");
  await context.setOffline(false);

  await expectPaid("Win ₱40.00", "1,035.00", "+₱35.00");
  await expectText(page.getByRole("list", { name: /^Last results/ })).toBe("9");
  await expectAccessible(page);
  await press("My bets");
  await expectText(page.getByRole("dialog")).toMatch(
    /Not placed.*Big: ₱5.00.*Accepted, paid ₱40.00/,
  );
});

test.each([
  ["rush-bingo", 400, "Any line ×4", "Win ₱2.00", "1,001.00", "+₱1.00"],
  ["fiesta-bingo", 400, "Any line ×2 + Any stamp ×2", "Win ₱4.00", "1,002.00", "+₱2.00"],
  ["grand-bingo", 300, "Diamond ×3", "Win ₱15.00", "1,005.00", "+₱5.00"],
])("%s daubs the cards and pays the prize it shows", async (gameId, pays, prize, ...paid) => {
  const { page, player, press, arrange, skipTo, look, expectPaid, errors } = await sitAt(gameId);
  await press("More cards");
  await press(/^Buy for/);
  const cards = page.getByTestId("bingo-card");
  await expect.poll(() => cards.count()).toBe(2);
  const [{ chips }] = (await look(player)).bets;
  await arrange(
    (balls) => chips.map((chip) => mathsOf(gameId).pays(chip, balls)).join() === `${pays},0`,
  );
  await skipTo("paid");

  await expectPaid(...paid);
  const balls = (await look(player)).current.outcome;
  const daubed = chips[1].card.filter((number) => number === 0 || balls.includes(number));
  await expect
    .poll(() => cards.last().locator("[data-daubed=true]").allTextContents())
    .toEqual(daubed.map((number) => String(number || "★")));
  await expectText(cards.first().locator("figcaption")).toBe(prize);
  expect(errors).toEqual([]);
});

test("at 600 ms of latency a bingo purchase is accepted, and its cards check out on the phone", async () => {
  const { page, context, player, press, result, skipTo, look } = await sitAt("rush-bingo");
  const network = await context.newCDPSession(page);
  const conditions = { offline: false, downloadThroughput: -1, uploadThroughput: -1 };
  await network.send("Network.emulateNetworkConditions", { ...conditions, latency: 600 });
  await press(/^Buy for/);
  await expectText(result).toBe("Accepted: ₱0.50");
  await skipTo("showing", 16_000);
  await expectText(page.getByTestId("tray")).toMatch(/Ball (1[6-9]|2\d) of 30/);
  await network.send("Network.emulateNetworkConditions", { ...conditions, latency: 0 });
  await expectAccessible(page);

  await skipTo("paid");
  await visit(page, `/m/fairness?round=${(await look(player)).bets[0].betId}`);
  await expectText(page.getByTestId("verdict")).toMatch(
    /^This round checks out.*Your cards follow/,
  );
});

test("dragon tiger waits for the beacon in view, turns its two cards, and gives half back on a tie", async () => {
  const { page, press, result, arrange, goTo, returnToTab, skipTo, expectPaid, errors } =
    await sitAt("dragon-tiger");
  await press("₱100.00");
  await press(/^Dragon, /);
  await press("Confirm");
  await expectText(result).toBe("Accepted: ₱100.00");
  await arrange(({ dragon, tiger }) => dragon[0] === tiger[0]);
  goTo("closesAt");
  await returnToTab();
  await expectText(page.getByTestId("beacon-wait")).toContain("Sandbox beacon, round");
  await skipTo("paid");

  await expectPaid("₱50.00 back from ₱100.00", "950.00", "-₱50.00");
  expect(await page.getByTestId("tiger").getByRole("img", { name: / of / }).count()).toBe(1);
  await expectAccessible(page);
  expect(errors).toEqual([]);
});

test("a table shows the time of the whole sitting, which began in another game", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  await player.rollDice("10");
  site.clock.advance(10 * 60_000);
  startRound(site, "baccarat");
  const { page } = await openPhone(site, { player });
  await visit(page, "/m/play/baccarat");

  await expectText(page.locator("dt:text('Time played') + dd")).toMatch(/^00:1[01]:/);
});
