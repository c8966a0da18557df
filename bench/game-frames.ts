import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import { startServer } from "../scripts/built-command.ts";
import { findChromium } from "../scripts/programs.js";
import type { Row } from "./row.ts";

const CPU_SLOWDOWN = 4;
const PLAY_TIME = 15_000;
/** Two refreshes of a 60 Hz screen, with room for the rounding of frame times. */
const SLOWEST_FRAME = 33.5;
const TAP_INTERVAL = 280;

/** Each game, and where a player taps on a screen of 390 by 844. */
const GAMES = { "mayon-fire": [330, 738], "coral-cannon": [195, 300] } as const;

async function openGame(browser: Browser, url: string, gameId: string): Promise<Page> {
  const viewport = { width: 390, height: 844 };
  const phone = { viewport, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
  const page = await browser.newPage({ ...phone, serviceWorkers: "block" });
  await page.addInitScript(
    (session) => localStorage.setItem("MC_SESSION_INFO", session),
    JSON.stringify(await newTrialSession(url)),
  );
  await page.goto(`${url}/m/play/${gameId}`);
  await page.getByTestId("result").waitFor();
  await page.waitForTimeout(1_000);
  return page;
}

async function post(url: string, body: object): Promise<object> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${await response.text()}`);
  return ((await response.json()) as { value: object }).value;
}

async function newTrialSession(url: string): Promise<object> {
  return post(`${url}/wps/session/login/freeplay`, await post(`${url}/wps/member/trial`, {}));
}

/** The share of frames that come in time while a player taps as fast as the game allows. */
async function shareInTime(page: Page, [x, y]: readonly [number, number]): Promise<number> {
  let rounds = 0;
  page.on("response", (response) => {
    if (response.ok() && response.url().endsWith("/wps/game/play")) rounds += 1;
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const frames = await page.evaluateHandle<number[]>(`(() => {
    const times = [];
    const note = (time) => times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return times;
  })()`);

  for (const end = Date.now() + PLAY_TIME; Date.now() < end; ) {
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(TAP_INTERVAL);
  }
  const times = await frames.jsonValue();
  if (rounds < 2) throw new Error(`Only ${rounds} rounds were played at ${page.url()}.`);
  const gaps = times.slice(1).map((time, index) => time - (times[index] ?? time));
  return gaps.filter((gap) => gap <= SLOWEST_FRAME).length / gaps.length;
}

export async function measureGameFrames(): Promise<Row> {
  const folder = mkdtempSync(join(tmpdir(), "evenhand-frames-"));
  // Or the server would be making it, on the cores that draw the frames.
  const site = await startServer(["--data-dir", folder], { DEMO_HISTORY: "off" });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const shares = new Map<string, number>();
    for (const [gameId, spot] of Object.entries(GAMES)) {
      const page = await openGame(browser, site.url, gameId);
      shares.set(gameId, await shareInTime(page, spot));
      await page.close();
    }
    return {
      figure: [...shares].map(([id, share]) => `${id} ${(share * 100).toFixed(1)}%`).join(", "),
      target: `95% of frames within 33 ms at ${CPU_SLOWDOWN}× CPU slowdown`,
      met: [...shares.values()].every((share) => share >= 0.95),
    };
  } finally {
    await browser.close();
    await site.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
