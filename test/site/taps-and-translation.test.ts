import { expect, test } from "vitest";
import { expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { playerAtNonce } from "../games/known-seeds.ts";
import { imitateTranslation } from "../support/translation.ts";

const site = await siteForSuite();

test("mines plays on under translation, and a double tap on Cash out starts no new round", async () => {
  const player = await playerAtNonce(site, 1);
  const { page, errors } = await openPhone(site, { player, reducedMotion: "reduce" });
  await page.addInitScript(imitateTranslation);
  await page.clock.install();
  await visit(page, "/m/play/mines");
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await button("Start").locator("font").first().waitFor();
  await page.getByRole("textbox", { name: "Stake" }).fill("10");
  for (const name of ["Start", "Tile 1"]) await button(name).click();
  await expectText(page.getByTestId("balance")).toBe("₱990.00");

  // The page's timers stand still, so that a busy machine cannot stretch the gap between the taps.

  await button("Cash out").click({ trial: true });
  const { x, y, width, height } = await button("Cash out").boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  const reply = page.waitForResponse("**/wps/game/move");
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await (await reply).finished();
  for (let step = 0; step < 5; step += 1) await page.clock.runFor(100);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.resume();

  await expectText(page.getByTestId("balance")).toBe("₱1,001.02");
  await button("Start").click({ trial: true });
  expect((await player.value("GET /wps/member/records/bets")).list).toHaveLength(1);
  expect(await page.evaluate(() => window.staleTexts())).toEqual([]);
  expect(errors).toEqual([]);
});

test("dice rolls twice under translation, with current figures", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const { page, errors } = await openPhone(site, { player, reducedMotion: "reduce" });
  await page.addInitScript(imitateTranslation);
  await visit(page, "/m/play/dice");
  await page.getByRole("textbox", { name: "Stake" }).fill("10");
  for (let roll = 0; roll < 2; roll += 1) {
    await page.getByTestId("result").locator("font").first().waitFor({ state: "attached" });
    const reply = page.waitForResponse("**/wps/game/play");
    await page.getByRole("button", { name: /^Roll$/ }).click();
    const { sumBalance } = (await (await reply).json()).value;
    await expectText(page.getByTestId("balance")).toBe(
      `₱${sumBalance.replace(/(\.\d\d).*/, "$1")}`,
    );
  }
  expect(await page.evaluate(() => window.staleTexts())).toEqual([]);
  expect(errors).toEqual([]);
});
