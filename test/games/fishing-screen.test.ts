import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { playerAtNonce } from "./known-seeds.ts";

const site = await siteForSuite();
const PLAY = "**/wps/game/play";
const FLIGHT_TIME = 220;

/** Notes what the sea sets in motion. Only a shell moves for the time of a flight. */
function watchSprites(flightTime: number) {
  const { animate } = Element.prototype;
  window.moved = { shells: 0, texts: new Set() };
  Element.prototype.animate = function (frames, timing) {
    if (timing.duration === flightTime) window.moved.shells += 1;
    window.moved.texts.add(this.textContent);
    return animate.call(this, frames, timing);
  };
}

/** The page's clock stands still until a test moves it. */
async function openSea(gameId: string, nonce: number, options = {}) {
  const player = await playerAtNonce(site, nonce);
  const phone = await openPhone(site, { player, width: 320, height: 568, ...options });
  const { page } = phone;
  await page.addInitScript(watchSprites, FLIGHT_TIME);
  await page.clock.install();
  await visit(page, `/m/play/${gameId}`);
  await page.getByRole("textbox", { name: "Stake" }).fill("10");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5_000);

  /** Taps, expects a shell in the very next frames, and waits until the cannon is ready again. */
  async function fire() {
    await page.evaluate(() => Object.assign(window.moved, { shells: 0 }));
    await page.touchscreen.tap(160, 200);
    await page.clock.runFor(34);
    expect(await page.evaluate(() => window.moved.shells)).toBeGreaterThan(0);
    await page.clock.fastForward(250);
  }

  async function afterAMoment(read) {
    await page.clock.fastForward(300);
    return read();
  }

  async function openLog() {
    await page.getByRole("button", { name: "Shots" }).dispatchEvent("click");
    return expect.poll(() => afterAMoment(() => page.getByTestId("shot-status").allTextContents()));
  }

  const rounds = async () => (await player.value("GET /wps/member/records/bets")).list;
  return { ...phone, player, fire, afterAMoment, openLog, rounds };
}

// At nonce 11 and the five that follow, no fish of Coral Cannon is caught.
const SIX_MISSES = 11;
// This roll is low enough for the largest fish of every game.
const CATCHES_ALL = 163;
const MISSED = "Accepted, no catch";

test.each(["coral-cannon", "abyss-hunter", "golden-koi"])(
  "%s shows on the water, the result line and the balance what a catch paid",
  async (gameId) => {
    const { page, player, fire, afterAMoment, rounds, errors } = await openSea(gameId, CATCHES_ALL);
    await page.getByText(/^Aim does not change the return: 9\d% on every fish$/).waitFor();

    await fire();

    const result = page.getByTestId("result");
    await expect.poll(() => afterAMoment(() => result.textContent())).toContain("Win");
    await page.clock.runFor(34);
    const [{ payout }] = await rounds();
    const shown = (amount) =>
      `₱${Number(amount).toLocaleString("en", { minimumFractionDigits: 2 })}`;
    expect(await result.textContent()).toContain(`Win ${shown(payout)}`);
    expect(await page.evaluate(() => [...window.moved.texts])).toContain(`+${shown(payout)}`);
    await expectText(page.getByTestId("balance")).toBe(shown(await player.balance()));
    expect(errors).toEqual([]);
  },
);

test("with 600 ms of latency each shot leaves at once, and answers may come in any order", async () => {
  const { page, fire, openLog } = await openSea("coral-cannon", SIX_MISSES);
  const held = [];
  await page.route(PLAY, async (route) => held.push({ route, response: await route.fetch() }));

  for (const count of [1, 2, 3]) {
    await fire();
    await expect.poll(() => held.length).toBe(count);
  }
  expect(await page.locator("[data-status=sent]").count()).toBe(3);
  for (const { route, response } of held.reverse()) await route.fulfill({ response });

  await (await openLog()).toEqual([MISSED, MISSED, MISSED]);
  expect(await page.getByTestId("balance").textContent()).toBe("₱970.00");
  expect(await page.getByTestId("net").textContent()).toBe("-₱30.00");
});

test("through a 20-second drop and a reload, each shot is charged once or not placed", async () => {
  const { page, context, player, fire, openLog, rounds } = await openSea(
    "coral-cannon",
    SIX_MISSES,
  );
  await page.route(PLAY, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await fire();
  await expect.poll(async () => (await rounds()).length).toBe(1);
  await page.unrouteAll({ behavior: "wait" });
  await page.route(PLAY, (route) => route.abort());
  await fire();
  await context.setOffline(true);
  await fire();
  await page.clock.fastForward(20_000);
  await (await openLog()).toEqual(["Not placed", "Checking…", "Checking…"]);

  await context.setOffline(false);
  await page.clock.resume();
  await page.reload();
  await expectText(page.getByTestId("result")).toContain("Checking…");
  await page.unrouteAll({ behavior: "wait" });

  await (await openLog()).toEqual([MISSED, MISSED]);
  await expectText(page.getByTestId("balance")).toBe("₱980.00");
  expect(await player.balance()).toBe("980.00");
  await expectAccessible(page);
});

test("a ninth unanswered shot is not placed, and is never sent", async () => {
  const { page, fire, openLog } = await openSea("coral-cannon", SIX_MISSES);
  const held = [];
  await page.route(PLAY, (route) => held.push(route));

  for (let shot = 1; shot <= 9; shot += 1) await fire();

  await (await openLog()).toEqual(["Not placed", ...Array(8).fill("Checking…")]);
  expect(held).toHaveLength(8);
});

test("a hidden tab, which draws no frames, still settles its shots", async () => {
  const { page, fire, openLog } = await openSea("coral-cannon", SIX_MISSES);
  const held = [];
  await page.route(PLAY, (route) => held.push(route));
  await fire();
  await expect.poll(() => held.length).toBe(1);

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.clock.runFor(34);
  await held[0].continue();

  await (await openLog()).toEqual([MISSED]);
  expect(await page.getByTestId("balance").textContent()).toBe("₱990.00");
});

test("a held key fires once, and a shot beyond the balance is not placed", async () => {
  const { page, player, openLog } = await openSea("coral-cannon", SIX_MISSES, {
    reducedMotion: "reduce",
  });
  await player.rollDice("985", "leaves 15", { over: 98 });
  await page.getByTestId("sea").focus();
  await page.keyboard.press("ArrowRight");
  for (let repeat = 1; repeat <= 3; repeat += 1) {
    await page.keyboard.down("Enter");
    await page.clock.fastForward(300);
  }
  await expect.poll(player.balance).toBe("5.00");
  await page.keyboard.up("Enter");
  await page.keyboard.press("Enter");

  await expectText(page.locator("form").getByRole("alert")).toContain("₱5.00 is not enough");
  await page.clock.resume();
  await expectAccessible(page);
  await (await openLog()).toEqual(["Not placed", MISSED]);
});
