import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { playerAtNonce } from "./known-seeds.ts";

const site = await siteForSuite();

async function openGame(gameId: string, nonce: number) {
  const player = await playerAtNonce(site, nonce);
  const phone = { player, width: 320, height: 568, reducedMotion: "reduce" };
  const { page, errors } = await openPhone(site, phone);
  await visit(page, `/m/play/${gameId}`);
  await page.getByRole("textbox", { name: "Stake" }).fill("10");
  const [result, outcome] = [page.getByTestId("result"), page.getByTestId("outcome")];
  const tap = (name: string) => page.getByRole("button", { name, exact: true }).click();

  /** The screen and the wallet agree. The player began with ₱1,000. */
  async function expectPaid(line: string, balance: string) {
    await expectText(result).toContain(line);
    await expectText(page.getByTestId("balance")).toBe(`₱${balance}`);
    expect(await player.balance()).toContain(balance.replace(",", ""));
    await expectAccessible(page);
    expect(errors.filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
  }
  return { page, player, result, outcome, tap, expectPaid };
}

test("limbo reads a typed target, and pays it when the rocket passes it", async () => {
  const { page, outcome, tap, expectPaid } = await openGame("limbo", 2);
  await page.getByRole("textbox", { name: "Target" }).fill("2,5x");
  await tap("Go");
  await expectPaid("Win ₱25.00", "1,015.00");
  expect(await outcome.textContent()).toBe("17.24×");
});

test("keno shows its ten balls, and pays the hits", async () => {
  const { outcome, tap, expectPaid } = await openGame("keno", 1);
  for (const name of ["31", "36", "12", "1", "Draw"]) await tap(name);
  await expectPaid("Win ₱60.00", "1,050.00");
  expect((await outcome.locator("li").allTextContents()).join(" ")).toBe(
    "31 36 12 32 2 8 20 10 25 17",
  );
});

test("plinko pays the pocket that the ball lands in", async () => {
  const { page, outcome, tap, expectPaid } = await openGame("plinko", 1);
  await tap("High risk");
  await tap("Drop");
  await expectPaid("₱6.00 back from ₱10.00", "996.00");
  expect(await outcome.textContent()).toBe("0.6");

  await page.setViewportSize({ width: 320, height: 400 });
  const balanceTop = async () => (await page.getByTestId("balance").boundingBox()).y;
  await page.evaluate(() => scrollTo(0, 0));
  const beforeScrolling = await balanceTop();
  await page.evaluate(() => scrollTo(0, 80));
  expect(await balanceTop()).toBeCloseTo(beforeScrolling, -1);
});

test("the colour game shares the stake between colours", async () => {
  const { outcome, tap, expectPaid } = await openGame("colour-game", 3);
  for (const name of ["Yellow", "Blue", "Roll"]) await tap(name);
  await expectPaid("Win ₱15.00", "1,005.00");
  expect(await outcome.textContent()).toBe("PinkYellowYellow");
});

test("a scratch card's win shows only once it is scratched", async () => {
  const { page, result, outcome, tap, expectPaid } = await openGame("lucky-scratch", 2);
  await tap("Buy");
  await expectText(result).toContain("Scratch the card");
  expect(await page.getByTestId("balance").textContent()).toBe("₱990.00");

  const { x, y, width } = await page.locator("canvas").boundingBox();
  for (const sixths of [1, 3, 5]) {
    await page.mouse.move(x + 10, y + (width * sixths) / 6);
    await page.mouse.down();
    await page.mouse.move(x + width - 10, y + (width * sixths) / 6, { steps: 2 });
    await page.mouse.up();
  }
  await expectPaid("Win ₱50.00", "1,040.00");
  expect(await outcome.textContent()).toBe("5×5×1×5×100×500×25×1×2×");
});

test("mines goes on after a reload, and a cash-out whose reply is lost is paid once", async () => {
  const { page, result, tap, expectPaid } = await openGame("mines", 1);
  for (const name of ["Start", "Tile 1"]) await tap(name);
  await expectText(result).toContain("Cash out ₱11.02");
  await page.reload();
  await tap("Tile 2");
  await expectText(result).toContain("Cash out ₱12.59");

  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.route("**/wps/game/move", loseReply, { times: 1 });
  await tap("Cash out");

  await expectPaid("Win ₱12.59", "1,002.59");
  expect(await page.getByTestId("net").textContent()).toBe("+₱2.59");
  expect(await page.getByRole("button", { name: /: mine$/ }).count()).toBe(3);
});

test("a hand of Jacks or Better is played, then revealed and checked with one tap", async () => {
  const { page, player, outcome, tap, expectPaid } = await openGame("jacks-or-better", 1);
  for (const name of ["Deal", "Q of clubs", "Q of diamonds", "Draw"]) await tap(name);
  await expectPaid("₱10.00 back from ₱10.00", "1,000.00");
  expect(await outcome.getByRole("img").allTextContents()).toEqual(["Q", "4", "8", "Q", "5"]);

  await page.getByRole("link", { name: "Fairness" }).click();
  await page.getByRole("link", { name: /Jacks or Better/ }).click();
  await tap("Reveal and check");
  const verdict = page.getByTestId("verdict");
  await expectText(verdict).toBe(
    "This round checks out" +
      "The server seed fits the hash shown before play." +
      "The seeds give the result you got." +
      "That result pays ₱10.00, which is what you were paid.",
  );
  await expectAccessible(page);

  const memberId = await site.memberIdOf(player);
  await site.db.updateTable("rounds").set({ nonce: 3 }).where("memberId", "=", memberId).execute();
  await page.reload();
  await expectText(verdict).toContain("This round does not check out");
  expect(await verdict.textContent()).toContain(
    "That result pays ₱0.00, but you were paid ₱10.00.",
  );
});
