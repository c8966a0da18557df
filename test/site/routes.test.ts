import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, pathOf, visit } from "#test/browser";
import { PASSWORD, playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { shippedStrings } from "../../src/server/modules/people/content/shipped-strings.ts";
import { findOverflow } from "./find-overflow.ts";
import { follow, routeTable, visitorPages } from "./route-table.ts";

const site = await siteForSuite({ demo: "logins" });
const slow = { timeout: 400_000 };
const narrow = { width: 320, height: 640, reducedMotion: "reduce" };

const OTHER_GAME_SCREENS = `crash mines keno limbo plinko colour-game lucky-9 lucky-scratch
  jacks-or-better roulette sic-bo dragon-tiger coral-cannon tongits holdem`.split(/\s+/);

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

async function textOf(request): Promise<string> {
  return (await request.response()).text().catch(() => "");
}

async function expectPage(page, path: string, { title, menu = false }, say = (text) => text) {
  if (title) await expectText(page.getByRole("heading", { level: 1 })).toBe(say(title));
  else await page.getByRole("heading", { name: say("Hot games") }).waitFor();
  expect(pathOf(page)).toBe(path);
  expect(await page.getByRole("navigation", { name: say("Main") }).count(), path).toBe(
    Number(menu),
  );
  expect(await page.getByText(say("This could not be loaded")).count(), path).toBe(0);
}

async function expectFilipinoPages(page, pages: typeof routeTable) {
  const inFilipino = (english) => shippedStrings("fil")[generateMessageId(english)] ?? english;
  for (const [path, expected] of Object.entries(pages)) {
    await follow(page, path);
    await expectPage(page, path, expected, inFilipino);
    expect(await page.getByRole("dialog").count()).toBe(0);
    expect.soft(await page.evaluate(findOverflow), path).toEqual([]);
  }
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
  "a member opens every page at 320 px, with no sideways scrolling, serious axe finding or Filipino",
  slow,
  async () => {
    const { page, errors } = await openPhone(site, { ...narrow, player: await logIn("demo") });
    const downloads: Promise<string>[] = [];
    page.on("requestfinished", (request) => downloads.push(textOf(request)));
    await visit(page, "/m/home");
    for (const [path, expected] of Object.entries(routeTable)) {
      await follow(page, path);
      await expectPage(page, path, expected);
      await expectAccessible(page);
    }
    expect(errors).toEqual([]);
    const texts = await Promise.all(downloads);
    expect(texts.some((text) => text.includes("A little extra on a later"))).toBe(true);
    expect(texts.filter((text) => / ang mga |Kaunting dagdag|Mag-deposit/.test(text))).toEqual([]);
  },
);

test(
  "an agent gets the agents' pop-up once, and no page overflows 320 px in Filipino",
  slow,
  async () => {
    const inFilipino = { ...narrow, language: "fil" };
    const { page, errors } = await openPhone(site, { ...inFilipino, player: await logIn("agent") });
    await visit(page, "/m/home");
    await expectText(page.getByRole("dialog")).toContain("Isang beses itong lumalabas");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Sige" }).click();
    await expectFilipinoPages(page, routeTable);
    for (const game of OTHER_GAME_SCREENS) {
      await follow(page, `/m/play/${game}`);
      expect.soft(await page.evaluate(findOverflow), game).toEqual([]);
    }
    await follow(page, "/m/language");
    await page.getByText("Isinalin ng AI model").waitFor();
    expect(errors).toEqual([]);

    const visitor = await openPhone(site, inFilipino);
    await visit(visitor.page, "/m/home");
    await expectFilipinoPages(visitor.page, { "/m/home": routeTable["/m/home"], ...visitorPages });
  },
);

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
