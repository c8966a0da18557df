import { expect, test } from "vitest";
import { MINUTE } from "#platform/clock";
import { expectAccessible, pathOf, visit } from "#test/browser";
import { submitIdentity } from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";

const site = await siteForSuite({ demo: "logins" });

test("the menu fits one screen, and a folded group shows how much waits in it", async () => {
  await submitIdentity(site, await site.newPlayer());
  const { page, errors } = await openDesk(site, await newStaff(site));
  await visit(page, "/admin/dashboard");
  const menu = page.getByRole("navigation");
  const revenue = await page.getByRole("region", { name: "Net revenue" }).boundingBox();
  expect(revenue.y + revenue.height).toBeLessThan(500);

  await menu.getByRole("button", { name: "Compliance 1 waiting" }).click();
  await menu.getByRole("link", { name: "Identity checks 1 waiting" }).click();

  expect(pathOf(page)).toBe("/admin/identity");
  expect((await menu.getByRole("button").last().boundingBox()).y).toBeLessThan(800);
  await expectAccessible(page);
  expect(errors).toEqual([]);
});

test("a role is told only of the queues that it may open", async () => {
  const staff = await newStaff(site, "marketing");
  expect(await staff.value("GET /admin/api/waiting")).toEqual({ applications: 1 });
});

test("the keyboard finds a page, a player and a deposit", async () => {
  const player = await site.newPlayer({ username: "findable" });
  const deposit = await player.value("POST /wps/relay/deposits", {
    method: "sandbox",
    amount: "250",
  });
  const { page } = await openDesk(site, await newStaff(site));
  await visit(page, "/admin/dashboard");

  async function find(key: string, text: string, option: string) {
    await page.keyboard.press(key);
    await page.keyboard.type(text);
    await page.locator("[data-combobox-selected]", { hasText: option }).waitFor();
    await page.keyboard.press("Enter");
  }

  await find("/", "trial bal", "Trial balance");
  await page.getByRole("heading", { name: "Trial balance" }).waitFor();
  await find("Control+k", "Findab", "findable");
  await page.getByRole("heading", { name: "findable" }).waitFor();
  await find("/", deposit.id, "250.00 by findable");
  await expect.poll(() => page.url()).toContain(`/admin/deposits?id=${deposit.id}`);

  // Enter may come before the results do.
  await page.getByLabel("Find a page, player or reference").fill("maintenance");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.url()).toContain("/admin/settings?section=maintenance");
});

test("leaving Settings with unsaved text asks first, and a colour may be named", async () => {
  const { page } = await openDesk(site, await newStaff(site));
  await visit(page, "/admin/settings");
  await page.getByLabel("Main colour").fill("red");
  await page.getByLabel("Site name").click();
  expect(await page.getByLabel("Main colour").inputValue()).toBe("#ff0000");

  page.once("dialog", (question) => question.dismiss());
  await page.getByRole("link", { name: "Dashboard" }).click();
  expect(await page.getByLabel("Main colour").inputValue()).toBe("#ff0000");

  page.once("dialog", (question) => question.accept());
  await page.getByRole("link", { name: "Dashboard" }).click();
  await page.getByRole("heading", { name: "Dashboard" }).waitFor();
});

test("an export downloads, and once the session has ended it brings the sign-in form", async () => {
  const { page } = await openDesk(site, await newStaff(site));
  await page.route("**/admin/api/waiting", (route) => route.abort());
  await visit(page, "/admin/statement");
  const exportFile = () => page.getByRole("button", { name: "Export CSV" }).click();
  const [file] = await Promise.all([page.waitForEvent("download"), exportFile()]);
  expect(file.suggestedFilename()).toMatch(/^statement-\d{4}-\d\d\.csv$/);

  site.clock.advance(31 * MINUTE);
  await exportFile();

  await page.getByRole("dialog", { name: "You were signed out" }).waitFor();
});

test("signing out after the session has ended leads to the sign-in form", async () => {
  const staff = await newStaff(site);
  const { page } = await openDesk(site, staff);
  await page.route("**/admin/api/waiting", (route) => route.abort());
  await visit(page, "/admin/statement");
  site.clock.advance(31 * MINUTE);

  await page.getByRole("button", { name: staff.username }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();

  await page.getByRole("heading", { name: "Evenhand back office" }).waitFor();
});
