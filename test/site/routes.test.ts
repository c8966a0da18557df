import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, pathOf, visit } from "#test/browser";
import { PASSWORD, playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { follow, routeTable, visitorPages } from "./route-table.ts";

const site = await siteForSuite({ demo: "logins" });
const slow = { timeout: 400_000 };
const narrow = { width: 320, height: 640, reducedMotion: "reduce" };

async function logIn(username: string) {
  return playerOf(
    site.url,
    await site.visitor.value("POST /wps/session/login", { username, password: PASSWORD }),
  );
}

async function playerOfType(type: number) {
  const player = await site.newPlayer();
  await site.db
    .updateTable("members")
    .set({ type })
    .where("username", "=", player.username)
    .execute();
  return logIn(player.username);
}

async function expectPage(page, path: string, { title, menu = false }) {
  if (title) await expectText(page.getByRole("heading", { level: 1 })).toBe(title);
  else await page.getByRole("heading", { name: "Hot games" }).waitFor();
  expect(pathOf(page)).toBe(path);
  expect(await page.getByRole("navigation", { name: "Main" }).count(), path).toBe(Number(menu));
  expect(await page.getByText("This could not be loaded").count(), path).toBe(0);
}

test("a visitor sees the open pages, and is sent to login from the rest", slow, async () => {
  const { page, errors } = await openPhone(site, narrow);
  await visit(page, "/m/home");
  for (const [path, expected] of Object.entries(routeTable)) {
    await follow(page, path);
    if (!expected.access) await expectPage(page, path, expected);
    else
      await expect
        .poll(() => page.url())
        .toBe(`${site.url}/m/login?next=${encodeURIComponent(path)}`);
  }
  for (const [path, expected] of Object.entries(visitorPages)) {
    await follow(page, path);
    await expectPage(page, path, expected);
    await expectAccessible(page);
  }
  await follow(page, "/m/changePsw");
  await expect.poll(() => pathOf(page)).toBe("/m/home");
  await expectAccessible(page);
  expect(errors).toEqual([]);
});

test(
  "a member opens every page at 320 px, with no sideways scrolling or serious axe finding",
  slow,
  async () => {
    const { page, errors } = await openPhone(site, { ...narrow, player: await logIn("demo") });
    await visit(page, "/m/home");
    for (const [path, expected] of Object.entries(routeTable)) {
      await follow(page, path);
      await expectPage(page, path, expected);
      await expectAccessible(page);
    }
    expect(errors).toEqual([]);
  },
);

test("an agent gets the agents' pop-up once, and opens every page", slow, async () => {
  const { page, errors } = await openPhone(site, { ...narrow, player: await logIn("agent") });
  await visit(page, "/m/home");
  await expectText(page.getByRole("dialog")).toContain("Welcome, agent");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Got it" }).click();
  for (const [path, expected] of Object.entries(routeTable)) {
    await follow(page, path);
    await expectPage(page, path, expected);
    expect(await page.getByRole("dialog").count()).toBe(0);
  }
  expect(errors).toEqual([]);
});

test.each([
  { type: 4, refused: ["registered", "real"], message: "This is not available in the free trial." },
  { type: 40, refused: ["real"], message: "Please login an actual account to use this function" },
])(
  "a trial user of type $type is told why a page is closed",
  slow,
  async ({ type, refused, message }) => {
    const { page, errors } = await openPhone(site, { ...narrow, player: await playerOfType(type) });
    await visit(page, "/m/home");
    for (const [path, expected] of Object.entries(routeTable)) {
      await follow(page, path);
      if (!refused.includes(expected.access)) {
        await expectPage(page, path, expected);
        continue;
      }
      await page.getByText(message).waitFor();
      await expect.poll(() => pathOf(page)).toBe("/m/home");
      if (type === 4) await page.getByRole("button", { name: "Cancel" }).click();
    }
    expect(errors).toEqual([]);
  },
);

test("unknown pages lead home, while unknown calls and files are 404", async () => {
  const answer = async (path: string) => {
    const { status, headers } = await fetch(site.url + path, { redirect: "manual" });
    return [status, headers.get("location")];
  };
  for (const path of ["/", "/nowhere", "/m/nowhere/at/all", "/m/old.html"])
    expect(await answer(path), path).toEqual([302, "/m/home"]);
  for (const path of ["/wps/nowhere", "/assets/gone.js", "/m/gone.png", "/admin/api/nowhere"])
    expect(await answer(path), path).toEqual([404, null]);
});

test("Back goes home from the pages that say so, and through the history elsewhere", async () => {
  const { page } = await openPhone(site);
  const back = () => page.getByRole("button", { name: "Back", exact: true }).click();
  await visit(page, "/m/winners");
  for (const path of [
    "/m/login",
    "/m/register",
    "/m/trail",
    "/m/activity",
    "/m/forget",
    "/m/message",
  ]) {
    await follow(page, "/m/winners");
    await follow(page, path);
    await back();
    await expect.poll(() => pathOf(page), { message: path }).toBe("/m/home");
  }
  await follow(page, "/m/winners");
  await follow(page, "/m/notice");
  await back();
  await expect.poll(() => pathOf(page)).toBe("/m/winners");
});

test("a page whose code fails to load shows a spinner, then Retry", async () => {
  const { page, errors } = await openPhone(site);
  await visit(page, "/m/home");
  await page.route("**/assets/winners-page-*.js", (route) => route.abort());
  await page.evaluate(() => history.pushState(null, "", "/m/winners"));
  await page.getByRole("progressbar").waitFor();
  const retry = page.getByRole("button", { name: "Retry" });
  await retry.waitFor();
  expect(errors.join()).toContain("winners-page");
  await page.unrouteAll();
  await retry.click();
  await page.getByText("The largest wins").waitFor();
});
