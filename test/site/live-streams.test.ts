import { expect, test } from "vitest";
import { expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { readyPlayer } from "../cashier/support.ts";

const site = await siteForSuite();
const staff = await newStaff(site);

function countOpenStreams(page) {
  const open = new Set();
  page.on("request", (request) => /\/live(\?|$)/.test(request.url()) && open.add(request));
  for (const end of ["requestfailed", "requestfinished"])
    page.on(end, (request) => open.delete(request));
  return () => open.size;
}

/** A headless page is never hidden by itself. */
function setHidden(page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("the back office outlasts a proxy's 502, and fetches what it missed", async () => {
  const player = await readyPlayer(site, staff);
  const { page } = await openDesk(site, staff);
  await page.route("**/admin/api/live", (route) =>
    route.fulfill({ status: 502, body: "Bad Gateway" }),
  );
  await visit(page, "/admin/withdrawals");

  await player.withdraw("123");
  await page.unrouteAll();

  await expectText(page.locator("main")).toContain("₱123.00");
});

test("hidden tabs let go of their streams, and catch up when shown", async () => {
  const player = await readyPlayer(site, staff);
  const [phone, desk] = [
    (await openPhone(site, { player })).page,
    (await openDesk(site, staff)).page,
  ];
  const counts = [phone, desk].map(countOpenStreams);
  const streams = () => counts.map((count) => count());
  await visit(phone, "/m/member/home");
  await visit(desk, "/admin/withdrawals");
  await expect.poll(streams).toEqual([1, 1]);

  for (const page of [phone, desk]) await setHidden(page, true);
  await expect.poll(streams, { timeout: 3_000 }).toEqual([0, 0]);
  await player.withdraw("234");
  for (const page of [phone, desk]) await setHidden(page, false);

  await expectText(phone.locator("main")).toContain("766.00");
  await expectText(desk.locator("main")).toContain("₱234.00");
  expect(streams()).toEqual([1, 1]);
});
