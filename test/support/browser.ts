import axe from "axe-core";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { findChromium } from "../../scripts/programs.js";
import { shiftDate } from "./shift-date.js";
import { shiftInMilliseconds } from "./test-time.ts";

/** Reaches loopback under a name, so the page is no secure context: no WebCrypto, no clipboard. */
export const PLAIN_HTTP_HOST = "evenhand.test";

// Chromium logs every refused request itself, whatever the page does about it.
const REFUSAL_LOG =
  /^Failed to load resource: the server responded with a status of 4(00|01|03|09|22|29)/;

// The lesser rules would take a third of axe's time, and their findings fail no test.
const LESSER_RULES = axe._audit.rules.filter(({ impact }) => /minor|moderate/.test(impact));
const AXE_OPTIONS = {
  rules: Object.fromEntries(LESSER_RULES.map(({ id }) => [id, { enabled: false }])),
  resultTypes: ["violations"],
  selectors: false,
  preload: false,
};

let browser: Promise<Browser> | undefined;

export async function closeBrowser() {
  const open = browser;
  browser = undefined;
  await (await open)?.close();
}

function launch() {
  return chromium.launch({
    executablePath: findChromium(),
    // Playwright would otherwise keep the worker alive when Vitest ends it.
    handleSIGTERM: false,
    args: [
      "--disable-quic",
      "--use-fake-device-for-media-stream",
      "--use-fake-ui-for-media-stream",
      `--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}

/**
 * A phone of its own, closed when the test ends. `player` logs it in; other options go to
 * Playwright's context. `errors` collects console errors and uncaught exceptions.
 */
export async function openPhone(
  site: { url: string },
  { player, language, width = 390, height = 844, ...options } = {},
) {
  browser ??= launch();
  const localStorage = player
    ? [{ name: "MC_SESSION_INFO", value: JSON.stringify(player.session) }]
    : [];
  if (language) localStorage.push({ name: "language", value: JSON.stringify(language) });
  const context = await (await browser).newContext({
    baseURL: site.url,
    viewport: { width, height },
    isMobile: true,
    hasTouch: true,
    serviceWorkers: "block",
    storageState: { cookies: [], origins: [{ origin: site.url, localStorage }] },
    ...options,
  });
  await context.addInitScript(shiftDate, shiftInMilliseconds());
  context.setDefaultTimeout(20_000);
  onTestFinished(() => context.close());

  const errors: string[] = [];
  context.on("weberror", (event) => errors.push(String(event.error())));
  context.on("console", (message) => {
    if (message.type() !== "error" || REFUSAL_LOG.test(message.text())) return;
    errors.push(`${message.text()} ${message.location().url}`);
  });
  return { page: await context.newPage(), context, errors };
}

/** Opens a path and waits until the browser has taken over and nothing is loading. */
export async function visit(page: Page, path: string) {
  await page.goto(path);
  await settled(page);
}

export async function settled(page: Page) {
  const isAdmin = pathOf(page).startsWith("/admin");
  const sign = isAdmin ? page.locator("main h1") : page.getByTestId("toast");
  await sign.waitFor({ state: "attached" });
  await page.waitForFunction(() => {
    const isEnding = (animation) =>
      animation.playState === "running" && animation.effect.getComputedTiming().endTime <= 1_000;
    const isLoading = document.querySelector("[data-skeleton], main > [role=progressbar]");
    return !isLoading && !document.getAnimations().some(isEnding);
  });
}

export function pathOf(page: Page) {
  return new URL(page.url()).pathname;
}

/** `await expectText(locator).toBe("…")`, retrying until it holds. */
export function expectText(locator: Locator) {
  return expect.poll(() => locator.textContent());
}

/**
 * No serious or critical axe finding, and no sideways scrolling. Axe is slow, so a test that walks
 * many pages of one frame checks the whole once, and then only the `part` that changes.
 */
export async function expectAccessible(page: Page, part = "html") {
  await settled(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const findings = await page.evaluate(
    async ([selector, options]) => {
      const { violations } = await window.axe.run(selector, options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`),
      );
    },
    [part, AXE_OPTIONS],
  );
  expect(findings, page.url()).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `width of ${page.url()}`).toBeLessThanOrEqual(page.viewportSize().width);
}
