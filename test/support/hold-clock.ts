import type { Page, Request } from "playwright-core";
import { expect } from "vitest";

/** Streams and held questions never finish, and no screen waits for a picture. */
const AWAITED = ["document", "script", "stylesheet", "fetch"];
const STEP = 500;

/**
 * Stops the page's clock. It then moves only when told to, and never while a request is under way,
 * so a busy machine cannot stretch the gap between two taps, and no test waits for a show.
 */
export async function holdClock(page: Page, now: Date) {
  const underWay = new Set<Request>();
  page.on("request", (request) => {
    const isHeld = request.url().includes("?seen=");
    if (AWAITED.includes(request.resourceType()) && !isHeld) underWay.add(request);
  });
  page.on("requestfinished", (request) => underWay.delete(request));
  page.on("requestfailed", (request) => underWay.delete(request));
  await page.clock.install({ time: now.getTime() - 60_000 });
  await page.clock.pauseAt(now);

  const isQuiet = () => [...underWay].every((request) => request.frame().isDetached());
  const quiet = () => expect.poll(isQuiet, { interval: 5 }).toBe(true);

  return {
    /** Every timer fires at its own moment. */
    async pass(milliseconds: number) {
      for (let passed = 0; passed < milliseconds; passed += 100) {
        await quiet();
        await page.clock.runFor(100);
      }
    },
    async skip(milliseconds: number) {
      await quiet();
      await page.clock.fastForward(milliseconds);
    },
    /** As `expect.poll`, with the page's time passing between looks. */
    poll(look: () => unknown, message?: string) {
      let isFirst = true;
      const lookLater = async () => {
        await quiet();
        if (!isFirst) await page.clock.fastForward(STEP);
        isFirst = false;
        return look();
      };
      return expect.poll(lookLater, { interval: 5, timeout: 30_000, message });
    },
  };
}
