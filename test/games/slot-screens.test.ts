import { expect, test } from "vitest";
import { floatsOf } from "#maths/fairness";
import { drawSlot, dropsOf } from "#maths/games/slots/play-slot";
import { currentMaths, slotVersions } from "#maths/games/slots/versions";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { CLIENT_SEED, playerAtNonce, SERVER_SEED, useKnownSeeds } from "./known-seeds.ts";

const site = await siteForSuite();

function shown(amount: string) {
  const centavos = Math.floor(Math.round(Number(amount) * 100_000) / 1_000);
  return `₱${(centavos / 100).toLocaleString("en", { minimumFractionDigits: 2 })}`;
}

function nextPayingNonce(maths, after: number) {
  for (let nonce = after + 1; ; nonce += 1) {
    const floats = floatsOf({ serverSeed: SERVER_SEED, clientSeed: CLIENT_SEED, nonce });
    const { credits, stops } = drawSlot(maths, floats);
    if (credits > 0 && stops.length === 1) return nonce;
  }
}

/** Runs the pauses of a show twenty times faster. */
function hurry() {
  const { setTimeout } = window;
  window.setTimeout = (run, delay = 0) => setTimeout(run, delay <= 2_500 ? delay / 20 : delay);
}

async function spin(page, stake = "10") {
  await page.getByRole("textbox", { name: "Stake" }).fill(stake);
  const reply = page.waitForResponse("**/wps/game/play");
  await page.getByRole("button", { name: "Spin" }).dispatchEvent("click");
  return (await (await reply).json()).value;
}

function symbolsOnReels(page) {
  const symbols = page
    .getByTestId("reels")
    .locator("[data-stopped=true] > :last-child [data-symbol]");
  return symbols.evaluateAll((cells) => cells.map((cell) => cell.dataset.symbol).join(""));
}

test("every slot shows the symbols, the payout and the balance that the server gave", async () => {
  const player = await playerAtNonce(site, 1);
  const small = { width: 320, height: 568, reducedMotion: "reduce" };
  const { page, errors } = await openPhone(site, { player, ...small });
  await page.addInitScript(hurry);
  await visit(page, "/m/home");
  let nonce = 0;

  for (const gameId of Object.keys(slotVersions)) {
    const { maths } = currentMaths(gameId);
    nonce = nextPayingNonce(maths, nonce);
    await useKnownSeeds(site, player, nonce);
    site.clock.advance(2_500);
    await page.evaluate((path) => history.pushState(null, "", path), `/m/play/${gameId}`);
    await page.locator(`img[src*="marquees/${gameId}"]`).waitFor({ state: "attached" });

    const { outcome, payout } = await spin(page);

    await page.locator("button[type=submit][aria-disabled=false]").waitFor();
    const { window } = dropsOf(maths, outcome.stops[0]).at(-1);
    expect(await symbolsOnReels(page), gameId).toBe(window.join(""));
    expect(await page.getByTestId("result").textContent(), gameId).toContain(shown(payout));
    expect(await page.getByTestId("balance").textContent()).toBe(shown(await player.balance()));
    expect(await page.evaluate(() => document.documentElement.scrollHeight), gameId).toBe(568);
  }
  expect(errors).toEqual([]);
}, 120_000);

test("a cascade shows each win at its multiplier before the balance moves", async () => {
  const { page } = await openPhone(site, { player: await playerAtNonce(site, 20) });
  await visit(page, "/m/play/temple-falls");
  const result = page.getByTestId("result");

  await spin(page);

  await expectText(result).toContain("Win ₱32.00");
  await expectText(page.locator("main [aria-current=true]")).toBe("×2");
  expect(await page.getByTestId("balance").textContent()).toBe("₱990.00");
  await expectText(page.getByTestId("balance")).toBe("₱1,078.00");
  await expectText(result).toContain("Win ₱88.00");
  await page.getByRole("button", { name: "Rules" }).click();
  await expectText(page.getByRole("dialog")).toContain("96.22%");
  await expectAccessible(page);
});

test("the jackpot on screen follows other players, and its winner is shown the prize and its tax", async () => {
  const { page } = await openPhone(site, { player: await playerAtNonce(site, 2_655) });
  await page.clock.install();
  await visit(page, "/m/play/diamond-row");
  const meter = page.getByTestId("jackpot");
  const other = await playerAtNonce(site, 1);
  await other.value("POST /wps/game/play", { gameId: "diamond-row", stake: "500" });
  const { amount } = await other.value("GET /wps/game/jackpot");
  await page.clock.fastForward(5_000);
  await expectText(meter).toBe(shown(amount));

  const { payout } = await spin(page, "100");

  expect(Number(payout)).toBeCloseTo(Number(amount) + 1.5, 5);
  await page.getByText(`Jackpot ${shown(payout)}`).waitFor();
  await page.getByText(/^Less ₱1,0\d\d\.\d\d of tax withheld$/).waitFor();
  await expectText(page.getByTestId("result")).toContain(`Win ${shown(payout)}`);
  await expectText(meter).toBe("₱5,000.00");
  await expectAccessible(page);
});
