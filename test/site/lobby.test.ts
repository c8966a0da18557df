import { sql } from "kysely";
import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, pathOf, settled, visit } from "#test/browser";
import { siteForSuite } from "#test/site";

const site = await siteForSuite();
await sql`
  delete from games where game_type in ('LIVE', 'PVP');
  insert into vendors (code, display_name, account_type) values ('V', 'Vendor', 'V');
  insert into games (game_id, vendor_code, game_type, name, icon_url, min_stake, max_stake, sort_order)
  select 'g' || n, 'V', case when n <= 50 then 'PVP' else 'LIVE' end, 'Table ' || n, '/art/covers/dice.webp', 1000, 9000, n
  from generate_series(1, 151) as n;
  update games set game_type = 'PVP', sort_order = 999, icon_url = '/art/covers/missing.webp' where game_id = 'jade-lotus'`.execute(
  site.db,
);

const button = (page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const stars = (page) => page.getByRole("button", { name: /^Favourite:/ });
const names = (page) =>
  stars(page).evaluateAll((all) => all.map((star) => star.ariaLabel.slice(11)));
const scrollDown = (page) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));

async function scrollUntil(page, count: number) {
  const scrollAndCount = () => scrollDown(page).then(() => stars(page).count());
  await expect.poll(scrollAndCount, { timeout: 40_000 }).toBe(count);
}

test("the menu has eleven categories and Promo, and a visitor is sent to login to play or to star", async () => {
  const { page } = await openPhone(site);
  await visit(page, "/m/home");
  const menu = page.getByRole("navigation", { name: "Game categories" });
  expect(await menu.locator("> *").allTextContents()).toEqual([
    "Hot",
    "Slots",
    "Live",
    "YB",
    "Fishing",
    "Bingo",
    "E-Lotto",
    "Lottery",
    "Cockfight",
    "Sports",
    "Poker",
    "Promo",
  ]);

  await button(menu, "Fishing").click();
  await expect.poll(() => stars(page).count()).toBe(3);
  await button(menu, "Bingo").click();
  await page.getByRole("button", { name: /^Fiesta Bingo/ }).waitFor();
  await button(menu, "Sports").click();
  await page.getByRole("button", { name: /^E-sports/ }).waitFor();
  await button(menu, "YB").click();
  await expect.poll(() => stars(page).count()).toBe(8);
  for (const control of [
    stars(page).first(),
    page.getByRole("button", { name: /^Neon Sevens/ }),
    button(menu, "Cockfight"),
    button(menu, "E-Lotto"),
  ]) {
    await control.click();
    await expect.poll(() => pathOf(page)).toBe("/m/login");
    await page.goBack();
  }
});

test("the route's type beats the query, and Back from a fresh tab goes home", async () => {
  const { page, errors } = await openPhone(site);
  await visit(page, "/m/fishing-games?gameType=LIVE&type=fav");
  await expectText(page.getByRole("heading", { level: 1 })).toBe("Fishing");
  await expectText(page.getByTestId("toast")).toBe("You are not logged in, please login first");
  await button(page, "Filter").click();
  await page.getByRole("heading", { name: "Classification" }).waitFor();
  expect(await page.getByRole("heading", { name: "Minimum bet" }).count()).toBe(0);
  await expectAccessible(page);
  await button(page, "Close").click();
  await button(page, "Back").click();
  await expect.poll(() => pathOf(page)).toBe("/m/home");
  expect(errors).toEqual([]);
});

test("the phone's Back cancels an open question", async () => {
  const { page } = await openPhone(site, { player: await site.newPlayer() });
  await visit(page, "/m/winners");
  await page.getByRole("link", { name: "Member", exact: true }).click();
  await button(page, "Sign out").click();
  await button(page, "Cancel").waitFor();
  await page.goBack();
  await expect.poll(() => page.getByRole("dialog").count()).toBe(0);
});

test("filters become chips, live in the URL, and clear one at a time", async () => {
  const { page } = await openPhone(site);
  await visit(page, "/m/slot-games");
  await button(page, "Filter").click();
  await button(page, "Arcade").click();
  await button(page, "₱0.01").click();
  await button(page, "Apply").click();
  await page.getByRole("heading", { name: "No game matches" }).waitFor();
  await page.reload();
  await button(page, "Clear From ₱0.01 or less").click();
  await expect
    .poll(async () => (await names(page)).sort())
    .toEqual(["Colour Game", "Crash", "Dice", "Keno", "Limbo", "Lucky 9", "Mines", "Plinko"]);
  await button(page, "Clear Arcade").click();
  await expect.poll(() => page.url()).toBe(`${site.url}/m/slot-games`);
});

test("switching to Hot during a search clears the filters and drops the late reply", async () => {
  const { page } = await openPhone(site);
  await visit(page, "/m/slot-games");
  let release: () => void;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/gameName=dice/, (route) => held.then(() => route.continue()));
  await button(page, "Search games").click();
  const asked = page.waitForRequest(/gameName=dice/);
  await page.getByRole("searchbox").fill("dice");
  await asked;
  await button(page, "Hot").click();
  await settled(page);
  release();

  const { list } = await site.visitor.value("GET /wps/relay/games/hot?gameType=RNG");
  await expect.poll(() => names(page)).toEqual(list.map((game) => game.gameName));
  expect(page.url()).toBe(`${site.url}/m/slot-games?type=hot`);
  expect(await button(page, "Load more").count()).toBe(0);
});

test("51 games load as 25, 25 and 1 although a page fails, and Back keeps the place", async () => {
  const { page } = await openPhone(site, { player: await site.newPlayer() });
  await page.route(/pageNo=2&pageSize=25/, (route) => route.abort(), { times: 1 });
  await visit(page, "/m/poker-pvp-games");
  expect(await stars(page).count()).toBe(25);
  await scrollUntil(page, 51);
  expect(await names(page)).toEqual([
    ...Array.from({ length: 50 }, (_, index) => `Table ${index + 1}`),
    "Jade Lotus",
  ]);

  const lastTile = page.getByRole("button", { name: /^Jade Lotus/ });
  await lastTile.scrollIntoViewIfNeeded();
  await expect
    .poll(() => lastTile.locator("img").getAttribute("src"))
    .toBe("/art/covers/default.webp");
  const place = await page.evaluate(() => scrollY);
  await lastTile.click();
  await page.getByRole("textbox", { name: "Stake" }).waitFor();
  await button(page, "Back").click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  await button(page, "Recent").click();
  await expect.poll(() => names(page)).toEqual(["Jade Lotus"]);
});

test("101 favourites are all starred, and one leaves the tab only once the server agrees", async () => {
  const player = await site.newPlayer();
  await sql`
    insert into favourite_games (member_id, node_id)
    select ${await site.memberIdOf(player)}, id from games where game_type = 'LIVE' order by id`.execute(
    site.db,
  );
  const { page, context } = await openPhone(site, { player });
  // The oldest favourite is on the second page of ids.
  await visit(page, "/m/live-casino-games");
  await expect
    .poll(() => button(page, "Favourite: Table 51").getAttribute("aria-pressed"))
    .toBe("true");

  await button(page, "Favourites").click();
  const star = button(page, "Favourite: Table 151");
  await star.waitFor();
  await context.setOffline(true);
  await star.click();
  await page.getByText("No reply. Check your connection").waitFor();
  expect(await star.getAttribute("aria-pressed")).toBe("true");
  await context.setOffline(false);
  await star.click();
  await star.waitFor({ state: "detached" });
  expect((await player.value("GET /wps/relay/games/favorites/ids")).list).toHaveLength(100);
});

test("a member's header never flashes the visitor's, and the hidden balance hides its length", async () => {
  const player = await site.newPlayer();
  await site.db
    .updateTable("wallets")
    .set({ cash: 123_456_750_000n })
    .where("memberId", "=", await site.memberIdOf(player))
    .execute();
  const { page } = await openPhone(site, { player });
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.goto("/m/home");
  expect(
    await page
      .getByRole("banner")
      .getByRole("link", { name: /Login|Register|Deposit/ })
      .allTextContents(),
  ).toEqual(["Deposit"]);

  await page.unrouteAll();
  await visit(page, "/m/home");
  await button(page, "Menu").click();
  const balance = page.getByRole("dialog").getByTestId("balance");
  await expectText(balance).toBe("₱1,234,567.50");
  await button(page, "Hide balance").click();
  await expectText(balance).toBe("******");
  await expectAccessible(page);
});

test("a deposit reaches an open game, and signing out reaches every tab even when its call fails", async () => {
  const player = await site.newPlayer();
  const { page: game, context } = await openPhone(site, { player });
  const listening = game.waitForResponse(/\/wps\/live\?/);
  await visit(game, "/m/play/dice");
  await listening;
  await player.deposit("250");
  await expectText(game.getByTestId("balance")).toBe("₱250.00");

  const home = await context.newPage();
  await home.route("**/wps/session/logout", (route) => route.abort());
  await visit(home, "/m/home");
  await button(home, "Menu").click();
  await button(home, "Sign out").click();
  await button(home.getByRole("dialog", { name: "Sign out" }), "Sign out").click();
  await home.getByRole("link", { name: "Login" }).waitFor();
  await expect.poll(() => pathOf(game)).toBe("/m/login");
  expect(await home.evaluate(() => [localStorage.MC_SESSION_INFO, localStorage.autoLogin])).toEqual(
    [undefined, "0"],
  );
});

test("a visitor's header shows the site's whole name on phones of every common width", async () => {
  const { page } = await openPhone(site);
  await visit(page, "/m/home");
  await page.evaluate(() => document.fonts.ready);
  const name = page.getByRole("banner").getByText("Evenhand");

  for (const width of [320, 360, 375, 384, 390, 393, 412]) {
    await page.setViewportSize({ width, height: 844 });
    const cutOff = await name.evaluate((text) => text.scrollWidth - text.clientWidth);
    expect(cutOff, `at ${width} px`).toBe(0);
  }
});
