import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Request } from "playwright-core";
import { startServer } from "./built-command.ts";
import { findChromium } from "./programs.js";

const SCRIPT_BUDGET = 100_000;
const TOTAL_BUDGET = 450_000;

interface Download {
  path: string;
  bytes: number;
}

async function measure(request: Request): Promise<Download> {
  const { responseBodySize } = await request.sizes();
  return { path: new URL(request.url()).pathname, bytes: responseBodySize };
}

/** What a phone downloads for the home page before any scrolling, as sent on the wire. */
async function loadHome(url: string): Promise<Download[]> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const viewport = { width: 390, height: 844 };
    const page = await browser.newPage({ viewport, isMobile: true, serviceWorkers: "block" });
    const downloads: Promise<Download>[] = [];
    page.on("requestfinished", (request) => downloads.push(measure(request)));
    const response = await page.goto(`${url}/m/home`, { waitUntil: "networkidle" });
    if (!response?.ok()) throw new Error(`The home page answered ${response?.status()}.`);
    return await Promise.all(downloads);
  } finally {
    await browser.close();
  }
}

function checkBudget(name: string, downloads: Download[], budget: number): void {
  const total = downloads.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`Home, ${name}: ${(total / 1000).toFixed(1)} kB of ${budget / 1000} kB allowed`);
  if (total > 0 && total <= budget) return;
  console.table(downloads.toSorted((first, second) => second.bytes - first.bytes));
  process.exitCode = 1;
}

const dataFolder = mkdtempSync(join(tmpdir(), "evenhand-size-"));
const server = await startServer(["--data-dir", dataFolder]);
try {
  const downloads = await loadHome(server.url);
  const scripts = downloads.filter(({ path }) => path.endsWith(".js"));
  checkBudget("JavaScript", scripts, SCRIPT_BUDGET);
  checkBudget("everything", downloads, TOTAL_BUDGET);
} finally {
  await server.stop();
  rmSync(dataFolder, { recursive: true, force: true });
}
