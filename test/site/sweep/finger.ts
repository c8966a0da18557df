import type { Locator, Request } from "playwright-core";
import { expect } from "vitest";
import { openPhone } from "#test/browser";
import { holdClock } from "#test/hold-clock";
import { imitateTranslation } from "#test/translation";

/** They move no money by themselves, but a second one loses a chosen seed or plays a second move. */
const ALSO_ONCE = [
  "POST /wps/game/seeds/rotate",
  "POST /wps/poker/move",
  "POST /wps/poker/tongitsMove",
];
const LIVE_CONTROL = "[data-commits]:not(:disabled, [aria-disabled=true]):visible";
const LONGER_THAN_A_REST = 1_000;

/** What the fingers of one sweep came across. Controls go by their words, without figures. */
export function newTally(site) {
  const moneyRoutes = site.router.endpoints
    .filter(({ movesMoney, access }) => movesMoney && access !== "staff")
    .map(({ route }) => route);
  return {
    routes: [...moneyRoutes, ...ALSO_ONCE],
    reached: new Set<string>(),
    seen: new Set<string>(),
    doubleTapped: new Set<string>(),
  };
}

function routeOf(request: Request, routes: string[]) {
  const called = `${request.method()} ${new URL(request.url()).pathname}`;
  return routes.find((route) => new RegExp(`^${route.replace(/:\w+/g, "[^/]+")}$`).test(called));
}

function wordsOf(controls: Locator): Promise<string[]> {
  return controls.evaluateAll((elements) =>
    elements
      .map((element) => element.closest("[data-commits]") ?? element)
      .map((control) => (control.ariaLabel ?? control.textContent).replace(/ ?₱?\d[\d,.]*/g, "")),
  );
}

function shownAmount(amount: string) {
  const [whole, fraction] = amount.split(".");
  return `₱${Number(whole).toLocaleString("en")}.${fraction.slice(0, 2)}`;
}

/** A player's finger on a translated page. It counts the calls that each of its taps makes. */
export async function openFinger(site, player, tally: ReturnType<typeof newTally>) {
  const { page, errors } = await openPhone(site, { player, reducedMotion: "reduce" });
  await page.addInitScript(imitateTranslation);
  const clock = await holdClock(page, site.clock.now());
  const calls: string[] = [];
  let meant = 0;
  page.on("request", (request) => {
    const route = routeOf(request, tally.routes);
    if (route) calls.push(route);
  });

  /** A lottery is played in a frame. */
  const frame = () => page.frames().at(-1);
  const top = () => frame().locator("body:not(:has(dialog[open])) main, dialog[open]").last();
  const button = (name: string | RegExp) => top().getByRole("button", { name, exact: true });
  const liveControls = () => top().locator(LIVE_CONTROL);
  const mainControl = () => liveControls().last();
  const sees = (find: () => Locator) => clock.poll(() => find().count(), `${find()}`).not.toBe(0);
  const expectNoOtherCall = () => expect(calls.slice(meant), "calls nobody meant").toEqual([]);

  /** Waits for a control to be there and at rest, and gives the function that taps its place. */
  async function aimAt(find: () => Locator) {
    await sees(() => find().and(frame().locator(":not(:disabled, [aria-disabled=true])")));
    await clock.skip(LONGER_THAN_A_REST);
    await find()
      .first()
      .evaluate(async (element) => {
        const isEnding = ({ effect }) => effect.getComputedTiming().endTime <= 1_000;
        const ending = document.getAnimations().filter(isEnding);
        await Promise.allSettled(ending.map(({ finished }) => finished));
        element.scrollIntoView({ block: "center", behavior: "instant" });
      });
    const { x, y, width, height } = await find().first().boundingBox();
    return () => page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  /** The reply to the first comes before the second, which is when a control is free again. */
  async function twice(act: () => Promise<void>, callsMeant: number) {
    const answer = (response) => routeOf(response.request(), tally.routes) !== undefined;
    const [reply] = await Promise.all([callsMeant > 0 && page.waitForResponse(answer), act()]);
    if (reply) expect(reply.status(), await reply.text()).toBe(200);
    meant += callsMeant;
    await clock.pass(finger.gap);
    await act();
    await clock.pass(100);
    expectNoOtherCall();
  }

  async function doubleTap(find: () => Locator, callsMeant: number) {
    const tap = await aimAt(find);
    for (const words of await wordsOf(liveControls())) tally.seen.add(words);
    for (const words of await wordsOf(find().first())) tally.doubleTapped.add(words);
    await twice(tap, callsMeant);
  }

  const finger = {
    page,
    player,
    clock,
    top,
    button,
    sees,
    twice,
    /** Milliseconds between the two taps. */
    gap: 300,
    /** Opens a screen afresh, as a link does. */
    async open(path: string) {
      const follow = (to) => page.evaluate((url) => history.pushState(null, "", url), to);
      await follow("/m/credits");
      await sees(() => page.getByRole("heading", { name: "Credits" }));
      await clock.skip(LONGER_THAN_A_REST);
      await follow(path);
    },
    async type(label: string, text: string) {
      const field = () => top().getByLabel(label, { exact: true });
      await sees(field);
      await field().fill(text);
    },
    /** One tap, which spends nothing. */
    async tap(name: string | RegExp) {
      await (await aimAt(() => button(name)))();
    },
    /** A double tap that must spend nothing, whatever comes to lie under the finger. */
    doubleTap: (name: string | RegExp) => doubleTap(() => button(name), 0),
    /** A double tap that opens a dialog. A slow one may close it again, by its mask. */
    async openDialog(name: string | RegExp) {
      await finger.doubleTap(name);
      await clock.skip(LONGER_THAN_A_REST);
      if ((await frame().locator("dialog[open]").count()) === 0) await finger.tap(name);
      await sees(() => frame().locator("dialog[open]"));
    },
    /** A double tap that must make one call: on the named button, or the screen's main control. */
    async spend(name?: string | RegExp) {
      await doubleTap(name ? () => button(name) : mainControl, 1);
      tally.reached.add(calls.at(-1));
    },
    /** Two taps that are both meant. */
    async spendTwice(control: Locator) {
      const tap = await aimAt(() => control);
      for (const words of await wordsOf(control)) tally.doubleTapped.add(words);
      meant += 2;
      await tap();
      await clock.pass(300);
      await tap();
      await clock.poll(() => calls.length).toBe(meant);
    },
    /** The screen has been translated, comes to show the wallet's balance, and has not crashed. */
    async expectCurrent() {
      await sees(() => top().locator("font"));
      const strayBalances = async () => {
        const shown = await frame().getByTestId("balance").allTextContents();
        const balance = shownAmount(await player.balance());
        return shown.length === 0 || shown.includes(balance) ? [] : [shown, balance];
      };
      await clock.poll(strayBalances, "the balance on screen, and the wallet's").toEqual([]);
      expect(await frame().evaluate(() => window.staleTexts()), "stale texts").toEqual([]);
      expect(errors).toEqual([]);
      expectNoOtherCall();
    },
  };

  // The live stream starts together with the guard.
  let isListening = false;
  page.on("request", (request) => (isListening ||= request.url().includes("/wps/live?")));
  await page.goto("/m/credits");
  await clock.poll(() => isListening).toBe(true);
  return finger;
}

export type Finger = Awaited<ReturnType<typeof openFinger>>;
