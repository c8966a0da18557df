// The phones of bench/crowd make these same requests. A change here needs the same change there.
import { expect, test } from "vitest";
import { winnerOf } from "#maths/games/baccarat/baccarat";
import { expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { startRound } from "../tables/support.ts";

const site = await siteForSuite();
const SILENCE = 1_500;

/** Gives the calls that the page makes once it has loaded and watches its game. */
async function openGame(gameId: string) {
  const player = await site.newPlayer({ deposit: "1000" });
  // Or news of the deposit could reach the page.
  await site.platform.outbox.drain();
  const { page, errors } = await openPhone(site, { player, reducedMotion: "reduce" });
  // Or a slow machine would see the bets close.
  await page.clock.setFixedTime(site.clock.now());
  const calls: string[] = [];
  const underWay = new Set();
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    // The status is asked for once a minute, whatever the player does.
    if (request.resourceType() !== "fetch" || pathname === "/wps/system/status") return;
    underWay.add(request);
    calls.push(`${request.method()} ${pathname}`);
  });
  for (const end of ["requestfinished", "requestfailed"]) {
    page.on(end, (request) => underWay.delete(request));
  }
  // An open stream's first act is to ask for the wallet.
  const caughtUp = page
    .waitForResponse(/\/wps\/live\?.*watch=/)
    .then(() => page.waitForResponse("**/wps/wallets/gcs"));
  await visit(page, `/m/play/${gameId}`);
  await caughtUp;
  // One answer may lead to another question, so loading has ended only when the page stays silent.
  const pending = () => underWay.size + calls.splice(0).length;
  await expect.poll(pending, { interval: SILENCE, timeout: 30_000 }).toBe(0);
  const press = (name) => page.getByRole("button", { name }).first().click();
  return { player, page, errors, calls, press };
}

test("a spin is one request, and the jackpot comes unasked", async () => {
  const { player, page, errors, calls, press } = await openGame("diamond-row");
  const other = await site.newPlayer({ deposit: "1000" });

  await page.getByRole("textbox", { name: "Stake" }).fill("10");
  await press("Spin");
  await expect.poll(() => calls).toEqual(["POST /wps/game/play"]);
  await other.value("POST /wps/game/play", { gameId: "diamond-row", stake: "90" });
  await expectText(page.getByTestId("result")).toMatch(/₱|No win/);
  await site.platform.background.runNow("tell jackpots");

  // It starts at ₱5,000, and 1.5% of each stake is added.
  await expectText(page.getByTestId("jackpot")).toBe("₱5,001.50");
  const balance = await page.getByTestId("balance").textContent();
  // The screen shows whole centavos.
  expect(balance.replace(/[₱,]/g, "")).toBe((await player.balance()).replace(/(\.\d\d)\d+/, "$1"));
  expect(calls).toEqual(["POST /wps/game/play"]);
  expect(errors).toEqual([]);
});

test("a round at a table is one request, whether it is won or lost", async () => {
  let table = startRound(site, "baccarat");
  const { page, errors, calls, press } = await openGame("baccarat");
  const expectPhase = (phase: string) =>
    expect.poll(() => page.getByTestId("round-bar").getAttribute("data-phase")).toBe(phase);

  for (const [winner, staked, balance, net] of [
    ["banker", "₱900.00", "₱1,095.00", "+₱95.00"],
    ["player", "₱995.00", "₱995.00", "-₱5.00"],
  ]) {
    await expectPhase("betting");
    await press("₱100.00");
    await press(/^Banker, /);
    await press("Confirm");
    await expectText(page.getByTestId("balance")).toBe(staked);
    await table.arrange((coup) => winnerOf(coup) === winner);
    table.goTo("drawsAt");
    await expectPhase("showing");
    table.goTo("paysAt");
    await expectPhase("paid");
    await expectText(page.getByTestId("result")).not.toContain("Accepted");
    await expectText(page.getByTestId("balance")).toBe(balance);
    await expectText(page.getByTestId("net")).toBe(net);
    table = startRound(site, "baccarat");
  }

  expect(await page.getByRole("list", { name: "Bead road" }).textContent()).toBe("BP");
  expect(calls).toEqual(["POST /wps/tables/bets", "POST /wps/tables/bets"]);
  expect(errors).toEqual([]);
});
