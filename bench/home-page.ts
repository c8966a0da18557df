import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import lighthouse from "lighthouse";
import { type Browser, chromium } from "playwright-core";
import { startServer } from "../scripts/built-command.ts";
import { freePort } from "../scripts/postgres.ts";
import { findChromium } from "../scripts/programs.js";
import { serveEmptyReactPage } from "./empty-react-page.ts";
import type { Row } from "./row.ts";

const RUNS = 3;
const CPU_SLOWDOWN = 4;

interface Load {
  score: number;
  layoutShift: number;
  largestPaint: number;
}

/** A first visit on Lighthouse's phone, with its slow 4G and slow CPU applied, not simulated. */
async function loadOnce(url: string, port: number): Promise<Load> {
  const result = await lighthouse(url, {
    port,
    onlyCategories: ["performance"],
    throttlingMethod: "devtools",
  });
  if (!result || result.lhr.runtimeError) throw new Error(`Lighthouse could not load ${url}.`);
  const { categories, audits } = result.lhr;
  return {
    score: Math.round((categories.performance?.score ?? 0) * 100),
    layoutShift: audits["cumulative-layout-shift"]?.numericValue ?? Number.NaN,
    largestPaint: Math.round(audits["largest-contentful-paint"]?.numericValue ?? Number.NaN),
  };
}

async function medianLoad(url: string, port: number): Promise<Load> {
  const loads: Load[] = [];
  while (loads.length < RUNS) loads.push(await loadOnce(url, port));
  const median = (name: keyof Load): number =>
    loads.map((load) => load[name]).toSorted((first, second) => first - second)[(RUNS - 1) / 2] ??
    Number.NaN;
  return {
    score: median("score"),
    layoutShift: median("layoutShift"),
    largestPaint: median("largestPaint"),
  };
}

/** The longest time from a tap to the next paint, over the home page's usual taps. */
async function slowestTap(browser: Browser, url: string): Promise<number> {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, isMobile: true, hasTouch: true });
  await page.goto(url, { waitUntil: "networkidle" });
  while (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const durations = await page.evaluateHandle(() => {
    const seen: number[] = [];
    new PerformanceObserver((list) => {
      const events = list.getEntries() as (PerformanceEntry & { interactionId?: number })[];
      seen.push(...events.filter((event) => event.interactionId).map((event) => event.duration));
    }).observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
    return seen;
  });

  for (const name of ["Slots", "Hot", "Menu", "Close"]) {
    await page.getByRole("button", { name, exact: true }).tap();
    await page.waitForTimeout(1_000);
  }
  return Math.max(0, ...(await durations.jsonValue()));
}

export async function measureHomePage(): Promise<Row> {
  const folder = mkdtempSync(join(tmpdir(), "evenhand-home-"));
  const port = await freePort();
  const site = await startServer(["--data-dir", join(folder, "data")]);
  const emptyPage = await serveEmptyReactPage();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--remote-debugging-port=${port}`],
  });
  try {
    // First, so that the demo has finished filling in its history before the home page is timed.
    const empty = await medianLoad(emptyPage.url, port);
    const { score, layoutShift, largestPaint } = await medianLoad(`${site.url}/m/home`, port);
    const tap = await slowestTap(browser, `${site.url}/m/home`);
    return {
      figure: `score ${score}, shift ${layoutShift.toFixed(3)}, tap ${tap} ms, paint ${largestPaint} ms`,
      target: `score 95, shift 0.02, tap 200 ms, paint ${empty.largestPaint} ms (empty React page)`,
      met: score >= 95 && layoutShift <= 0.02 && tap <= 200 && largestPaint <= empty.largestPaint,
    };
  } finally {
    await browser.close();
    emptyPage.stop();
    await site.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
