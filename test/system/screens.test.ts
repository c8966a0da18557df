import { expect, onTestFinished, test } from "vitest";
import { domainSettings, maintenanceSettings, regionSettings } from "#modules/base/settings";
import { expectAccessible, expectText, openPhone, pathOf, visit } from "#test/browser";
import { siteForSuite, startSite } from "#test/site";
import { BEHIND_PROXY, CALIFORNIA, change, from } from "./support.ts";

const site = await siteForSuite({ env: BEHIND_PROXY, demo: "logins" });

async function openQuietPhone(options = {}) {
  const phone = await openPhone(site, options);
  const { list } = await site.visitor.value("GET /wps/relay/announcements?types=PU");
  const seen = JSON.stringify(list.map((popUp) => popUp.id));
  await phone.page.addInitScript((ids) => sessionStorage.setItem("seenPopUps", ids), seen);
  return phone;
}

test("maintenance appears and clears on an open page, without a reload", async () => {
  const { page } = await openQuietPhone({ width: 320 });
  await page.clock.install();
  await visit(page, "/m/home");

  await change(site, maintenanceSettings, { on: true, expectedEnd: "2030-01-01T00:00:00Z" });
  await page.clock.fastForward(60_000);
  await expectText(page.getByRole("main")).toMatch(/under maintenance.*Jan 1, 2030, 8:00\sAM/);
  for (const name of ["Customer service", "Take a break or self-exclude"])
    await page.getByRole("link", { name }).waitFor();
  await expectAccessible(page);

  await change(site, maintenanceSettings, { on: false });
  await page.clock.fastForward(10_000);
  await page.getByRole("heading", { name: "Hot games" }).waitFor();
});

test("a refused call brings up the gate at once", async () => {
  const { page } = await openQuietPhone();
  await visit(page, "/m/home");
  await change(site, maintenanceSettings, { on: true, message: "Back <b>soon</b>" });

  await page.getByRole("link", { name: "Promos" }).click();

  await expectText(page.getByRole("main")).toContain("Back <b>soon</b>");
});

test("with both gates on and a damaged cache, maintenance shows, then the region's page", async () => {
  await change(site, maintenanceSettings, { on: true });
  await change(site, regionSettings, { rule: "allow", countries: ["PH"] });
  const { page, errors } = await openPhone(site, { extraHTTPHeaders: from(CALIFORNIA) });
  await page.addInitScript(() => localStorage.setItem("status", "{bad"));

  await visit(page, "/m/home");
  await expectText(page.getByRole("main")).toContain("Platform under maintenance");
  expect(await page.evaluate(() => JSON.parse(localStorage.status).value.status)).toBe(1);

  await change(site, maintenanceSettings, { on: false });
  await page.getByRole("button", { name: "Retry" }).click();
  await expectText(page.getByRole("main")).toContain("Your IP address8.8.8.8");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Customer service" }).click();
  await page.getByRole("link", { name: /Telegram/ }).waitFor();
  expect(errors).toEqual([]);
});

test("the stored status paints the offline shell first, and is then refreshed", async () => {
  const { page } = await openQuietPhone();
  await change(site, maintenanceSettings, { on: true });
  await visit(page, "/m/home");
  await change(site, maintenanceSettings, { on: false });
  await page.goto("/robots.txt");
  const shell = await (await fetch(`${site.url}/m/offline`)).text();
  await page.route("**/m/home", (route) =>
    route.fulfill({ body: shell, contentType: "text/html" }),
  );
  const held = new Promise((resolve) => page.route("**/wps/system/status", resolve, { times: 1 }));

  await page.goto("/m/home");
  await expectText(page.getByRole("main")).toContain("Platform under maintenance");
  await (await held).continue();

  await page.getByRole("heading", { name: "Hot games" }).waitFor();
});

test("the page says when it is offline, and when a call is slow", async () => {
  const { page, context } = await openQuietPhone();
  await page.clock.install();
  await visit(page, "/m/home");

  await context.setOffline(true);
  await page.getByText("No internet connection").waitFor();
  await context.setOffline(false);
  await page.getByText("No internet connection").waitFor({ state: "detached" });

  await page.route("**/wps/relay/announcements?types=PR*", () => undefined);
  const asked = page.waitForRequest(/types=PR/);
  await page.getByRole("link", { name: "Promos" }).click();
  await asked;
  await page.clock.fastForward(6_000);
  await page.getByText("Slow connection").waitFor();
});

test("an old browser gets the upgrade notice, and Chrome 87 gets the methods it lacks", async () => {
  const old = (await openPhone(site)).page;
  await old.addInitScript(() => delete window.HTMLDialogElement);
  await old.goto("/m/home");
  expect(await old.locator("body").innerText()).toBe(
    "This browser is too old for this site. Please update to iOS 15.4, Chrome 87 or newer.",
  );

  const { page, errors } = await openQuietPhone();
  await page.addInitScript(() => delete Array.prototype.at && delete Object.hasOwn);
  await visit(page, "/m/home");
  expect(await page.evaluate(() => [[1, 2].at(-1), Object.hasOwn({}, "a")])).toEqual([2, false]);
  expect(errors).toEqual([]);
});

test("the head follows navigation, and the header lifts past its threshold", async () => {
  const { page } = await openQuietPhone();
  await visit(page, "/m/home");
  const isStuckAt = async (top: number) => {
    await page.evaluate((y) => {
      scrollTo(0, y);
      return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    }, top);
    return page.getByRole("banner").getAttribute("data-stuck");
  };
  await expect.poll(() => isStuckAt(36)).toBe("true");
  await expect.poll(() => isStuckAt(35)).toBeNull();

  await page.getByRole("link", { name: "Promos" }).click();

  await expect.poll(() => page.title()).toBe("Casino promotions in the Philippines · Evenhand");
  expect(await page.locator("meta[name=keywords]").getAttribute("content")).toBe(
    "casino promotions Philippines, bonus, rewards",
  );
});

test("the speed test times the configured domains and sends them no token", async () => {
  const mirror = await startSite();
  onTestFinished(mirror.stop);
  await change(site, domainSettings, { domains: [mirror.url, "down.example.com"] });
  const { page } = await openQuietPhone({ player: await site.newPlayer(), width: 320 });
  await page.route("https://down.example.com/**", (route) => route.abort());
  await visit(page, "/m/home");
  const ping = page.waitForRequest(`${mirror.url}/wps/system/ping`);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("link", { name: "Speed test" }).click();

  await expectText(page.getByRole("main")).toMatch(/Fastest\d+ msdown\.example\.comNo answer/);
  expect(Object.keys(await (await ping).allHeaders()).join()).not.toMatch(/authorization|cookie/);
  expect(pathOf(page)).toBe("/speed.html");
  await expectAccessible(page);
});

test("pictures come from the image CDN, and from this site when it fails", async () => {
  await change(site, domainSettings, { imageCDNs: ["cdn.example.com"] });
  const { page } = await openQuietPhone();
  const asked: string[] = [];
  await page.route("https://cdn.example.com/**", (route) => {
    asked.push(route.request().url());
    return route.abort();
  });

  await visit(page, "/m/home");

  await page.locator('img[src="/art/covers/dice.webp"]').first().waitFor();
  expect(asked).toContain("https://cdn.example.com/EVENHAND/art/covers/dice.webp");
  expect(asked.join()).toContain("https://cdn.example.com/EVENHAND/art/banners/");
});
