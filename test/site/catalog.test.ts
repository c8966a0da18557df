import { readdirSync } from "node:fs";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { flagSettings, saveSettings } from "#modules/base/settings";
import { addListings, categorySettings } from "#modules/people/catalogue";
import { siteForSuite } from "#test/site";
import { filterGames } from "../../src/server/modules/people/catalogue/filter-games.ts";
import { offeredGames } from "../../src/server/modules/people/catalogue/offered-games.ts";
import { selectGames } from "../../src/server/modules/people/catalogue/store.ts";

const vendor = (code: string, accountType = code) => ({ code, displayName: code, accountType });
const game = (gameId: string, vendorCode: string, gameType: string, changes = {}) => ({
  ...{ gameId, name: gameId, vendorCode, gameType, classify: "", iconUrl: "", hot: false },
  ...{ minStake: pesos("1"), maxStake: pesos("100"), ...changes },
});

describe.each(["postgres", "embedded"])("searching on %s", async (engine) => {
  const site = await siteForSuite({ engine });
  const names = [
    "100% Luck",
    "1000 Suns",
    "Snake_Eyes",
    "Rock O’Clock",
    "Niña Café",
    "Back\\slash",
  ];
  await addListings(
    site.db,
    [vendor("V")],
    names.map((name) => game(name, "V", "RNG")),
  );

  test.each([
    [" 100% ", ["100% Luck"]],
    ["_", ["Snake_Eyes"]],
    ["o'", ["Rock O’Clock"]],
    ["NINA  cafe", ["Niña Café"]],
    ["\\", ["Back\\slash"]],
    ["％", ["100% Luck"]],
  ])("%j is literal, and ignores case and accents", async (gameName, expected) => {
    const { games } = await site.visitor.value(
      `GET /wps/relay/games?${new URLSearchParams({ gameName })}`,
    );
    expect(games.map((found) => found.gameName)).toEqual(expected);
  });

  test.each([
    ["gameName=Classic Dice", ["Dice"]],
    ["gameName=grand bingo", ["Grand Bingo"]],
    ["gameName=a keno or a plinko", ["Keno", "Plinko"]],
    ["gameName=Classic Dice&gameType=LIVE", []],
  ])("%s is tried word by word only if no name holds it whole", async (query, expected) => {
    const { games } = await site.visitor.value(
      `GET /wps/relay/games?${new URLSearchParams(query)}`,
    );
    expect(games.map((found) => found.gameName).sort()).toEqual(expected);
  });

  test("each cover spells its game's name", async () => {
    const folder = new URL("../../scripts/art/covers/", import.meta.url);
    const titles = new Map();
    for (const file of readdirSync(folder)) {
      for (const { gameId, title } of (await import(new URL(file, folder).href)).default)
        titles.set(`/art/covers/${gameId}.webp`, title?.join(" ").trim().toUpperCase());
    }
    const games = site.db.selectFrom("games").select(["name", "iconUrl"]);
    const covered = await games.where("vendorCode", "!=", "V").execute();
    expect(covered.length).toBeGreaterThan(60);
    expect(covered.map(({ iconUrl }) => titles.get(iconUrl))).toEqual(
      covered.map(({ name }) => name.toUpperCase()),
    );
  });
});

describe("categories", async () => {
  const site = await siteForSuite();
  const player = await site.newPlayer({ deposit: "100" });
  await addListings(
    site.db,
    ["DS88", "IMES", "BALLS", "TCG_LOTTO_VN", "TCG_SEA", "LOTT"].map((code) => vendor(code)),
    [
      game("derby", "DS88", "SPORTS"),
      game("arena", "IMES", "SPORTS"),
      game("bingo-75", "BALLS", "RNG", { classify: "BG" }),
      game("vn", "TCG_LOTTO_VN", "ELOTT"),
      game("thai", "TCG_SEA", "LOTT"),
      game("five", "LOTT", "LOTT"),
    ],
  );
  const menu = async () => {
    const { list } = await site.visitor.value(
      "GET /wps/relay/games/vendors?typeId=1&merchant_code=x",
    );
    return Object.fromEntries(
      list.map((entry) => [
        entry.gameCategory,
        entry.vendorNames.map((name) => name.accountTypeName),
      ]),
    );
  };
  const idsOf = async (query: string) =>
    (await site.visitor.value(`GET /wps/relay/games?${query}`)).games.map((found) => found.gameId);
  const launch = (gameId: string) => player.call(`GET /wps/game/launchGame?gameId=${gameId}`);

  test("vendors stand in menu order, with YB, bingo and cockfight on shelves of their own", async () => {
    const shelves = await menu();
    expect(Object.keys(shelves)).toEqual([
      "RNG",
      "LIVE",
      "YB",
      "FISH",
      "BINGO",
      "ELOTT",
      "LOTT",
      "COCKFIGHT",
      "SPORTS",
      "PVP",
    ]);
    expect(shelves).toMatchObject({
      YB: ["YB"],
      BINGO: ["EH", "BALLS", "EH", "EH"],
      COCKFIGHT: ["DS88"],
      SPORTS: ["EH", "IMES"],
      FISH: ["EH", "EH", "EH"],
    });
    expect(shelves.RNG).not.toContain("YB");
    expect([
      await idsOf("gameType=bingo"),
      await idsOf("gameType=COCKFIGHT"),
      await idsOf("gameType=SPORTS"),
    ]).toEqual([
      ["bingo-75", "rush-bingo", "fiesta-bingo", "grand-bingo"],
      ["derby", "sandbox-wallet-test"],
      [
        "sports-basketball",
        "sports-football",
        "arena",
        "sports-boxing",
        "sports-esports",
        "sports-accumulator",
      ],
    ]);
  });

  test("the minimum-bet filter keeps games whose minimum is at most the value", async () => {
    const { games } = await site.visitor.value("GET /wps/relay/games?minBet=0.05");
    expect([...new Set(games.map((found) => found.minBet))].sort()).toEqual(["0.01", "0.05"]);
  });

  test("launching dispatches by vendor, needs a login, and fills the recent games", async () => {
    const urls = [];
    for (const gameId of ["sic-bo", "vn", "thai", "five", "dice"])
      urls.push((await launch(gameId)).value.url);
    expect(urls).toEqual([
      "/m/play/sic-bo",
      "/m/lottery?vassalage=TCG_LOTTO_VN&prize_mode=Elott",
      "/m/lottery?vassalage=TCG_SEA&prize_mode=SEA",
      "/m/launchGame?playType=trad&gameId=five&prize_mode=Elott&pageBack=home",
      "/m/play/dice",
    ]);
    const { list } = await player.value("GET /wps/relay/games/recent?page=1&pageSize=2");
    expect(list.map((found) => found.gameId)).toEqual(["dice", "five"]);
    expect((await site.visitor.call("GET /wps/game/launchGame?gameId=dice")).status).toBe(401);
  });

  test("a forbidden category is gone from the menu, the lists, launch and bets", async () => {
    await saveSettings(site.platform, flagSettings, { COCKFIGHT3: false });
    await saveSettings(site.platform, categorySettings, { forbidden: ["RNG", "FISH"] });
    expect(Object.keys(await menu())).not.toEqual(expect.arrayContaining(["COCKFIGHT"]));
    const { games } = await site.visitor.value("GET /wps/relay/games?pageSize=100");
    const types = new Set(games.map((found) => found.gameType));
    expect([...types].sort()).toEqual(["BINGO", "ELOTT", "LIVE", "LOTT", "PVP", "SPORTS"]);
    expect((await launch("dice")).errorCode).toBe("game_unavailable");
    expect((await player.rollDice("1")).errorCode).toBe("game_unavailable");
  });
});

describe("with 10,000 games", async () => {
  const site = await siteForSuite();
  await sql`
    insert into vendors (code, display_name, account_type) select 'V' || n, 'Vendor ' || n, 'V' from generate_series(0, 49) as n;
    insert into games (game_id, vendor_code, game_type, name, icon_url, min_stake, max_stake, sort_order)
    select 'g' || n, 'V' || n % 50, (array['RNG', 'LIVE', 'FISH', 'PVP'])[n % 4 + 1], 'Game ' || md5(n::text), '', 1000, 9000, 100 + n
    from generate_series(1, 10000) as n;
    analyze`.execute(site.db);

  test("a list comes a page at a time", async () => {
    const page = await site.visitor.value("GET /wps/relay/games?gameType=FISH&pageNo=100");
    expect([page.games.length, page.pageNum, page.totalPages, page.games.at(-1).gameId]).toEqual([
      25,
      100,
      101,
      "g9986",
    ]);
    expect((await site.visitor.call("GET /wps/relay/games?pageSize=101")).message).toBe(
      "pageSize must be at most 100.",
    );
  });

  test.each([
    [{ gameType: "FISH" }, /games_of_type|games_in_order/],
    [{ vassalage: "V7" }, /games_of_vendor/],
    [{ gameType: "RNG", gameName: "c4ca42" }, /games_by_name/],
  ])("%j uses an index", async (filters, index) => {
    const plan = JSON.stringify(
      await selectGames(filterGames(offeredGames(site.platform), filters))
        .limit(25)
        .explain(),
    );
    expect(plan).toMatch(index);
    expect(plan).not.toContain("Seq Scan on games");
  });
});
