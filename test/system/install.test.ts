import { expect, test } from "vitest";
import { downloadSettings } from "#modules/base/settings";
import { expectAccessible, expectText, openPhone, settled, visit } from "#test/browser";
import { siteForSuite, startSite } from "#test/site";
import { change } from "./support.ts";

const site = await siteForSuite();
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15";
const SAFARI = `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`;
const ANDROID = "Mozilla/5.0 (Linux; Android 11) Chrome/120.0.0.0 Mobile Safari/537.36";
const bannerOf = (page) => page.getByRole("button", { name: /add to the main screen/ });

test.each([
  ["Safari", SAFARI, true, true],
  ["Chrome on iOS", `${IPHONE} CriOS/120.0 Mobile/15E148 Safari/604.1`, false, true],
  ["Android", ANDROID, true, true],
  ["the operator's app", `${ANDROID} EvenhandApp`, false, false],
])("%s gets the right offers to install", async (_name, userAgent, hasBanner, hasDownload) => {
  const { page } = await openPhone(site, { userAgent });
  await visit(page, "/m/home");

  expect(await bannerOf(page).isVisible()).toBe(hasBanner);
  expect(await page.getByRole("button", { name: "Download app" }).isVisible()).toBe(hasDownload);
});

test("the banner opens the two-step guide, and stays dismissed for the session", async () => {
  const { page, errors } = await openPhone(site, { userAgent: SAFARI, width: 320 });
  await visit(page, "/m/home");

  await bannerOf(page).click();
  await expectText(page.getByRole("dialog")).toContain("In Safari, tap ShareChoose “Add to Home");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Dismiss" }).click();
  await visit(page, "/m/home");

  expect(await bannerOf(page).isVisible()).toBe(false);
  expect(errors).toEqual([]);
});

test("on Android the banner opens the operator's link, or else Chrome's own prompt", async () => {
  const { page, context } = await openPhone(site, { userAgent: ANDROID });
  await visit(page, "/m/home");
  await page.evaluate(() => {
    const prompt = async () => sessionStorage.setItem("prompted", "yes");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await bannerOf(page).click();
  expect(await page.evaluate(() => sessionStorage.prompted)).toBe("yes");

  const url = "https://apps.example.com/tala.apk";
  await change(site, downloadSettings, { links: [{ resourceType: "Android", url }] });
  await context.route(url, (route) => route.fulfill({ body: "The app" }));
  await visit(page, "/m/home");
  const opened = context.waitForEvent("page");
  await bannerOf(page).click();
  await (await opened).waitForURL(url);
});

test("the download page shows the links that exist", async () => {
  const links = [{ resourceType: "IOS", url: "https://apps.example.com/tala" }];
  await change(site, downloadSettings, { links, iosVersion: "16" });
  const { page } = await openPhone(site, { userAgent: ANDROID, width: 320 });
  await visit(page, "/m/app?affiliateCode=AB12CD");
  const offered = () =>
    page.locator("main a").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  expect(await offered()).toEqual([]);

  await page.getByRole("button", { name: "iOS" }).click();

  await expectText(page.getByRole("main")).toContain("The app needs iOS 16 or later.");
  expect(await offered()).toEqual([
    "https://apps.example.com/tala",
    "/app.mobileconfig?affiliateCode=AB12CD",
  ]);
  await expectAccessible(page);
});

test("inside Messenger, installing gives way to the browser, with the invitation code", async () => {
  const { page } = await openPhone(site, { userAgent: `${ANDROID} [FB_IAB/MESSENGER]` });
  await visit(page, "/?affiliateCode=AB12CD?fbclid=IwAR0");
  await page
    .locator("#install-banner")
    .getByText("Open in your browser")
    .waitFor({ state: "attached" });

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Download app" }).click();

  expect(await page.getByRole("link", { name: "Open in your browser" }).getAttribute("href")).toBe(
    `intent://${new URL(site.url).host}/m/home?affiliateCode=AB12CD#Intent;scheme=http;end`,
  );
});

test("the installed site opens without its server, and has kept no account data", async () => {
  const own = await startSite();
  const player = await own.newPlayer({ deposit: "4321" });
  const { page, context } = await openPhone(own, { player, serviceWorkers: "allow" });
  await visit(page, "/m/home");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await visit(page, "/m/home");
  await page.getByText("4,321.00").waitFor();
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);

  await context.setOffline(true);
  await own.stop();
  await page.goto("/m/home");

  await page.getByRole("button", { name: "Menu" }).waitFor();
  const kept = await page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = await (await caches.open(name)).keys();
    return requests.map(({ url }) => new URL(url).pathname);
  });
  expect(kept.filter((path) => !path.startsWith("/assets/"))).toEqual(["/m/offline"]);
  expect(await page.content()).not.toContain("4,321");
});

test("a new release's worker takes over and drops the old files", async () => {
  const { page } = await openPhone(site, { serviceWorkers: "allow" });
  await page.goto("/robots.txt");
  await page.evaluate(() => caches.open("an older release"));

  await page.goto("/m/home");
  await settled(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  expect(await page.evaluate(() => caches.has("an older release"))).toBe(false);
});
