import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, pathOf, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { CLIENT_SEED, playerAtNonce, SERVER_SEED, useKnownSeeds } from "./known-seeds.ts";

const site = await siteForSuite();

async function openGame(gameId: string, nonce: number, options = {}) {
  const player = await playerAtNonce(site, nonce);
  const phone = await openPhone(site, { player, ...options });
  const { page } = phone;
  await visit(page, `/m/play/${gameId}`);
  const stake = page.getByRole("textbox", { name: "Stake" });
  await stake.fill("₱10");
  return {
    ...phone,
    player,
    stake,
    button: page.getByRole("button", { name: /^(Spin|Roll)$/ }),
    result: page.getByTestId("result"),
    balance: page.getByTestId("balance"),
  };
}

test("the reels show what was paid, and the balance waits for them", async () => {
  const { page, player, button, result, balance, errors } = await openGame("neon-sevens", 3);

  await button.click();

  await expectText(balance).toBe("₱990.00");
  expect(await player.balance()).toBe("1180.00");
  await expectText(result).toBe("Win ₱190.00Win ₱190.00");
  expect(await page.getByTestId("reels").getAttribute("aria-label")).toMatch(
    /^Cherries, Lemon, Ace; Lemon, Cherries, Jack; Queen, Wild, Queen;/,
  );
  await expectText(balance).toBe("₱1,180.00");
  await expectText(page.getByTestId("net")).toBe("+₱180.00");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Rules" }).click();
  await expectText(page.getByRole("dialog")).toContain("97.05%");
  await expectAccessible(page);
  expect(errors).toEqual([]);
});

test("a spin's net result takes in what was played on another device", async () => {
  const { page, player, button, balance } = await openGame("neon-sevens", 1, {
    reducedMotion: "reduce",
  });
  // The roll is 77.18, which wins ₱9.80, and the spin pays ₱190.
  await player.rollDice("10");
  await useKnownSeeds(site, player, 3);

  await button.click();

  await expectText(balance).toBe("₱1,189.80");
  await expectText(page.getByTestId("net")).toBe("+₱189.80");
});

test("a return below the stake is not called a win, and the game fits the smallest phone", async () => {
  const { page, button, result } = await openGame("neon-sevens", 5, { width: 320, height: 568 });
  await button.click();
  await expectText(result).toBe("₱5.00 back from ₱10.00");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
});

test("free spins play out before the balance shows their win", async () => {
  const { page, button, result, balance } = await openGame("neon-sevens", 224);
  await button.click();
  await page.getByText("5 free spins").waitFor();
  await page.getByText("Free spin 5 of 5").waitFor();
  expect(await balance.textContent()).toBe("₱990.00");
  await expectText(balance).toBe("₱1,050.00");
  await expectText(result).toContain("Win ₱60.00");
});

test("a bet whose reply is lost is charged once, through another tap and a reload", async () => {
  const { page, player, button, result, balance } = await openGame("dice", 1);
  await page.route("**/wps/game/play", async (route) => {
    await route.fetch();
    await route.abort();
  });

  await button.click();
  await expectText(result).toContain("Checking…");
  await button.click({ force: true });
  await page.reload();
  await expectText(result).toContain("Checking…");
  expect(await balance.textContent()).toBe("₱1,000.00");
  await page.unrouteAll({ behavior: "wait" });

  await expectText(result).toContain("Win ₱19.80");
  await expectText(page.getByTestId("roll")).toBe("77.18");
  await expectText(balance).toBe("₱1,009.80");
  expect((await player.value("GET /wps/member/records/bets")).list).toHaveLength(1);
  await expectAccessible(page);
});

test("a stake that cannot be played says why, and a low balance leads to the cashier", async () => {
  const { page, stake, button, result } = await openGame("dice", 1, { width: 320, height: 568 });
  const alert = page.locator("form").getByRole("alert");
  await stake.fill("1,000.01");
  await expectText(alert).toBe("The maximum stake is ₱1,000.00.");

  await stake.fill("1,000");
  await page.getByText("Under 50").click();
  await button.click();
  await expectText(result).toBe("No win");
  await button.click();

  await expectText(alert).toBe("Your balance of ₱0.00 is not enough.");
  await page.getByRole("link", { name: "Deposit" }).click();
  await expect.poll(() => pathOf(page)).toBe("/m/voucherCenter");
});

test("a player rotates their seeds and recomputes a roll", async () => {
  const player = await playerAtNonce(site, 1);
  await player.rollDice("10");
  const { page, errors } = await openPhone(site, { player, width: 320, height: 568 });
  await visit(page, "/m/fairness");

  await page.getByLabel("Next client seed").fill("my lucky seed");
  await page.getByRole("button", { name: "Rotate and reveal" }).click();
  await expectText(page.getByTestId("active-seeds")).toContain("my lucky seed");
  await player.rollDice("10");
  await page.getByRole("link", { name: "Check these rounds" }).click();
  await page.getByText("Rounds played on these seeds").waitFor();
  await page.getByRole("link", { name: /Dice/ }).click();

  await expectText(page.getByTestId("verdict")).toContain("This round checks out");
  await page.getByRole("link", { name: "Try these seeds by hand" }).click();
  await expectText(page.getByTestId("recomputed")).toContain("77.18");
  await expectAccessible(page);
  expect(errors).toEqual([]);
});

test("a visitor checks a spin from a link, and is told of a nonce that is no number", async () => {
  const { page } = await openPhone(site, { width: 320, height: 568 });
  const seeds = `serverSeed=${SERVER_SEED}&clientSeed=${CLIENT_SEED}`;
  await visit(page, `/m/fairness?game=neon-sevens&${seeds}&nonce=3&mathsVersion=1`);

  await expectText(page.getByTestId("recomputed")).toContain("19× the stake");
  await page.getByLabel("Nonce").fill("-1");
  await page.getByText("Use a whole number.").waitFor();
  expect(await page.getByTestId("recomputed").count()).toBe(0);
});

test("a visitor checks a cascade, a jackpot ticket and a shot", async () => {
  const { page } = await openPhone(site, { width: 320, height: 568 });
  await visit(page, `/m/fairness?serverSeed=${SERVER_SEED}&clientSeed=${CLIENT_SEED}`);

  for (const [gameId, nonce, text] of [
    ["temple-falls", "20", "8.8× the stake"],
    ["diamond-row", "2655", "Jackpot ticket: 9196."],
    ["coral-cannon", "2", "6888This roll catches any fish that pays ×10 or less."],
  ]) {
    await page.getByRole("combobox", { name: "Game" }).selectOption(gameId);
    await page.getByLabel("Nonce").fill(nonce);
    await expectText(page.getByTestId("recomputed")).toContain(text);
  }
});
