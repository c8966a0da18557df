import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, pathOf, visit } from "#test/browser";
import { playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { playerAtNonce } from "../games/known-seeds.ts";
import { atVendor, fakeHub88, listed } from "./fake-hub88.ts";

const hub = await fakeHub88([listed("alpha", { url_thumb: null })]);
const site = await siteForSuite({ env: hub.env });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test("the cockfight entry opens the sandbox's game, whose signed calls move the wallet", async () => {
  const player = await site.newPlayer({ deposit: "500" });
  const { page, errors } = await openPhone(site, { player, reducedMotion: "reduce" });
  await visit(page, "/m/home");
  await button(page, "Cockfight").click();
  const game = page.frameLocator("iframe");
  for (const [name, answer] of [
    ["Bet ₱10.00", "Bet ₱10.00RS_OK₱490.00"],
    ["Win ×2", "Win ₱20.00RS_OK₱510.00"],
    ["Bet ₱10.00", "Bet ₱10.00RS_OK₱500.00"],
    ["Roll back", "Rollback of ₱10.00RS_OK₱510.00"],
    ["Repeat last call", "Rollback of ₱10.00RS_OK₱510.00"],
    ["Use a bad signature", "Bet ₱10.00RS_ERROR_INVALID_SIGNATURE"],
  ]) {
    await button(game, name).click();
    await expectText(game.getByRole("listitem").first()).toBe(answer);
  }
  await expectText(page.getByTestId("balance")).toBe("₱510.00");
  await expectText(page.locator("main dl")).toContain("Net result+₱10.00");
  await page.setViewportSize({ width: 320, height: 640 });
  await button(game, "Bet ₱10.00").click();
  await button(game, "Lose").waitFor();
  await expectAccessible(page);
  expect(errors).toEqual([]);
});

test("a trial user plays the sandbox's game on a fun balance", async () => {
  const { trialKey } = await site.visitor.value("POST /wps/member/trial");
  const session = await site.visitor.value("POST /wps/session/login/freeplay", { trialKey });
  const player = playerOf(site.url, session);
  const { url } = await player.value("GET /wps/game/launchGame?gameId=sandbox-wallet-test");
  expect(url).toBe("/sandbox/vendor?");
  const { page } = await openPhone(site, { player, reducedMotion: "reduce" });
  await visit(page, url);
  await button(page, "Bet ₱10.00").click();
  await page.getByText("fun balance of ₱990.00").waitFor();
  await expectAccessible(page);
});

test("staff replay a spin, void it, and read the returns", async () => {
  const player = await playerAtNonce(site, 3);
  const spin = { gameId: "ember-dragon", stake: "20" };
  const { roundId, payout } = await player.value("POST /wps/game/play", spin);
  await player.value("POST /wps/game/seeds/rotate", {});
  const { page, errors } = await openDesk(site, await newStaff(site));
  await visit(page, "/admin/rounds");
  await page.getByRole("link", { name: roundId, exact: true }).click();
  await page.getByText(`The paid spin pays ₱${payout} on this window`).waitFor();
  await page.getByText("Recomputed from the seeds").waitFor();
  await expectAccessible(page);
  await button(page, "Void").click();
  await page.getByLabel("Reason").fill("The reels froze");
  await button(page, "Void the round").click();
  await page.getByText("Replaced by round").waitFor();
  expect(await player.balance()).toBe("1000.00");

  await page.getByRole("link", { name: "Returns and jackpot" }).click();
  await expectText(page.getByRole("row", { name: /^Dice/ })).toContain("98.99%");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Aggregators" }).click();
  await button(page, "Sync now").first().click();
  await page.getByText("The catalogue is synced.").waitFor();
  expect(errors).toEqual([]);
});

test("a studio's game loads in the frame once, and is hidden while a reality check is due", async () => {
  const { player, bet } = await atVendor(site, hub);
  const { page, errors } = await openPhone(site, { player, reducedMotion: "reduce" });
  for (const id of ["a", "b", "c"]) {
    await bet(id, 1);
    site.clock.advance(21 * 60_000);
  }
  const callsBefore = hub.calls.length;
  await visit(page, "/m/vendorGame/hub88-alpha");
  await page.getByRole("dialog", { name: "Reality check" }).waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Answer the reality check").waitFor();
  expect(await page.locator("iframe").isVisible()).toBe(false);
  await button(page, "Answer the reality check").click();
  await button(page, "Keep playing").click();
  await page.frameLocator("iframe").getByText("The studio's game").waitFor();
  expect(hub.calls.length - callsBefore).toBe(1);

  const [, frame] = page.frames();
  await frame.evaluate((url) => location.assign(url), `${site.url}/m/records/bets`);
  await expect.poll(() => pathOf(page)).toBe("/m/records/bets");
  await page
    .getByRole("button", { name: /Game alpha/ })
    .first()
    .click();
  await button(page, "Ask the provider for details").click();
  await page.getByText("Open the provider's record").waitFor();
  expect(errors).toEqual([]);
});

test("a large void waits on the dashboard, and a second person confirms it under Voids", async () => {
  const { player, bet } = await atVendor(site, hub, "6000");
  await bet("b", 6000, { round_closed: true });
  const staff = await newStaff(site, "manager");
  const [{ id }] = (await staff.value(`GET /admin/api/rounds?text=${player.username}`)).list;
  const first = (await openDesk(site, staff)).page;
  await first.goto(`/admin/rounds/${id}`);
  await button(first, "Void").click();
  await first.getByLabel("Reason").fill("The studio reports a fault");
  await button(first, "Void the round").click();
  await first.getByText("Void, waiting for a second person").waitFor();
  expect(await button(first, "Confirm").count()).toBe(0);

  const { page, errors } = await openDesk(site, await newStaff(site, "manager"));
  await page.goto("/admin");
  await page.getByRole("link", { name: "Voids to confirm" }).click();
  await button(page, "Confirm").waitFor();
  await expectAccessible(page);
  await button(page, "Confirm").click();
  await page.getByLabel("Reason").fill("Seen in the studio's record");
  await button(page.getByRole("dialog"), "Confirm").click();
  await page.getByText("None is waiting.").waitFor();
  expect([await player.balance(), errors]).toEqual(["6000.00", []]);
});
