import { describe, expect, test } from "vitest";
import { addListings } from "#modules/people/catalogue";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { workbookOf } from "#test/workbook";

const site = await siteForSuite();
const staff = await newStaff(site);

const gameOf = async (id) => (await staff.value(`GET /admin/api/games?search=${id}`)).list[0];
const exported = async () => (await staff.fetch("GET /admin/api/games.csv")).text();
const check = async (file) =>
  (await staff.fetch("POST /admin/api/games/import/check", file)).json();
const apply = async (file, query = "") =>
  (await staff.fetch(`POST /admin/api/games/import${query}`, file)).json();

async function change(gameId: string, changes: object) {
  const { id, version } = await gameOf(gameId);
  return staff.call(`PATCH /admin/api/games/${id}`, { version, ...changes });
}

describe("editing", () => {
  test("new limits and switches decide the very next bet", async () => {
    const player = await site.newPlayer({ deposit: "500" });
    await change("dice", { minStake: "₱5", maxStake: "1,000" });
    expect((await player.rollDice("4")).errorCode).toBe("stake_below_minimum");
    await change("dice", { enabled: false });
    expect((await player.rollDice("5")).errorCode).toBe("game_unavailable");
    await change("dice", { enabled: true });
    expect((await player.rollDice("5")).success).toBe(true);

    const vendor = { code: "EH_ORIGINALS", displayName: "Ours", sortOrder: 0 };
    await staff.value("PUT /admin/api/vendors", { ...vendor, enabled: false, version: 1 });
    expect((await player.rollDice("5")).errorCode).toBe("game_unavailable");
  });

  test("limits that cross, and an edit from an old version, are refused", async () => {
    expect((await change("moon-wolf", { minStake: "600" })).message).toBe(
      "The minimum stake, 600.00, is above the maximum, 500.00.",
    );
    expect((await change("moon-wolf", { hot: false, version: 7 })).errorCode).toBe(
      "record_changed",
    );
  });

  test("the order is the lobby's, and pages follow it", async () => {
    await change("ember-dragon", { sortOrder: 900 });
    const { list } = await site.visitor.value("GET /wps/relay/games/hot");
    expect(list.at(-1).gameId).toBe("ember-dragon");

    const path = "GET /admin/api/games?vendor=EH_LANTERN&limit=2";
    const first = await staff.value(path);
    const second = await staff.value(`${path}&cursor=${first.nextCursor}`);
    const ids = [...first.list, ...second.list].map((game) => game.gameId);
    const whole = await staff.value("GET /admin/api/games?vendor=EH_LANTERN&limit=100");
    const order = whole.list.map((game) => game.gameId);
    expect(ids).toEqual(order.slice(0, 4));
    expect(order.indexOf("jade-lotus")).toBeLessThan(order.indexOf("tiger-throne"));
    expect(order.at(-1)).toBe("ember-dragon");
  });
});

describe("importing", () => {
  const clean = "Game ID,Name,Minimum stake,Hot\nnile-queen,Niña’s Nile,2.50,no\n";

  test.each([
    ["as it is", clean],
    ["with a BOM and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["in UTF-16 with tabs", Buffer.from(`\ufeff${clean.replaceAll(",", "\t")}`, "utf16le")],

    [
      "with a title, semicolons, blank rows and other spellings",
      'Our games, May\n\nHOT;game_id; NAME ;Min bet (PHP)\n;;;\nFALSE;Nile-Queen;"Niña’s Nile";₱2,50\n\n',
    ],
  ])("a file %s asks for the same changes", async (_how, file) => {
    expect((await check(file)).value.changes).toMatchObject([
      {
        gameId: "nile-queen",
        details: ["Name: Nile Queen → Niña’s Nile", "Minimum stake: 0.50 → 2.50", "Hot: yes → no"],
      },
    ]);
  });

  test("the Games screen's own words are read, and so is the sample file", async () => {
    const file =
      "Game ID,Game,Vendor,Category,Min bet,Max bet,Enabled\nsirena,Sirena,Amihan,Fishing,1,50,Nothing can launch it\nnile-queen,,,Slots,,,";
    expect((await check(file)).value).toMatchObject({ added: 1, unchanged: 1, problems: [] });
    const sample = await (await staff.fetch("GET /admin/api/games/import/sample.csv")).text();
    expect((await check(sample)).value).toMatchObject({ unchanged: 2, problems: [] });
  });

  test("a workbook's error cell is named, and not taken for an empty one", async () => {
    const file = workbookOf({
      Games: [
        ["Game ID", "Min bet"],
        ["dice", "#DIV/0!"],
      ],
    });
    expect((await check(file)).value.problems).toEqual([
      { row: 2, message: "Minimum stake “#DIV/0!” is not an amount." },
    ]);
  });

  test("each bad row is named by its number, and a failed import changes nothing", async () => {
    const file = `Games\nGame ID,Maximum stake,Hot\njade-lotus,20,no\n\nnile-queen,1.000,maybe\njade-lotus,30,no\nmoon-wolf,1,000,no\nnew-one,5,no`;
    const before = await exported();
    expect((await check(file)).value.problems).toEqual([
      {
        row: 5,
        message:
          "Maximum stake “1.000” has more than two decimals; write a thousand as 1000 and one as 1.00. Hot “maybe” must be yes or no.",
      },
      { row: 6, message: "Row 3 has the same Game ID." },
      {
        row: 7,
        message: "It has more cells than the header. Put quotes around any value with a “,”.",
      },
      {
        row: 8,
        message: "No game has this ID, and a new one needs: Name, Vendor, Type, Minimum stake.",
      },
    ]);
    expect((await apply(file)).errorCode).toBe("import_has_problems");
    expect(await exported()).toBe(before);
  });

  test.each([
    ["csv_no_header", "Name,Hot\nDice,yes"],
    ["csv_column_twice", "Game ID,Min bet,Minimum stake\ndice,1,2"],
    ["csv_unclosed_quote", 'Game ID,Name\ndice,"Dice\nmoon-wolf,Wolf'],
    ["csv_not_text", Buffer.from("504b030414000000ff", "hex")],
    ["csv_too_many_rows", `Game ID\n${"x\n".repeat(10_001)}`],
  ])("a file that cannot be read is refused as %s", async (errorCode, file) => {
    expect(await check(file)).toMatchObject({ errorCode });
  });

  test("an export keeps formulas as text, and importing it changes nothing", async () => {
    await change("star-voyage", { name: "=1+1" });
    await change("corsair-gold", { name: '\'@home;  "x", y' });
    const file = await exported();
    expect(file).toMatch(/star-voyage,'=1\+1,[\w ]*[a-z],Slots,/);
    expect((await apply(file)).value).toMatchObject({ added: 0, changed: 0, problemCount: 0 });
    await apply("Game ID,Name\nstar-voyage,'=2+2");
    expect((await gameOf("star-voyage")).name).toBe("=2+2");
  });

  test("an import is refused if the catalogue changed since its dry run", async () => {
    const file = "Game ID,Maximum stake\nreef-riches,200";
    const { fingerprint } = (await check(file)).value;
    await change("reef-riches", { maxStake: "100" });
    expect((await apply(file, `?fingerprint=${fingerprint}`)).errorCode).toBe("import_outdated");
  });

  test("a new game stays disabled until something can launch it", async () => {
    const header = "Game ID,Name,Vendor,Type,Minimum stake,Maximum stake,Enabled";
    const { value } = await apply(`${header}\nkraken,Kraken,amihan,fish,1,"1,000",yes`);
    expect(value.changes[0].details[0]).toBe(
      "Added disabled: nothing on this site can launch it yet.",
    );
    expect(
      (await site.visitor.value("GET /wps/relay/games?gameType=FISH&gameName=kraken")).games,
    ).toEqual([]);
    expect((await change("kraken", { enabled: true })).errorCode).toBe("game_edit_invalid");

    const vendor = { code: "EH_AMIHAN", displayName: "Amihan", accountType: "EH" };
    const listing = { gameId: "kraken", vendorCode: "EH_AMIHAN", gameType: "FISH", name: "K" };
    await addListings(site.db, [vendor], [{ ...listing, iconUrl: "", minStake: 1n, maxStake: 1n }]);
    expect((await change("kraken", { enabled: true, iconUrl: "/kraken.webp" })).success).toBe(true);
  });

  test("10,000 games go in with one file, and come out in one export", async () => {
    const rows = Array.from({ length: 10_000 }, (_, n) => `bulk-${n},Bulk ${n},EH_GILDED,RNG,1,50`);
    const { value } = await apply(["Game ID,Name,Vendor,Type,Min bet,Max bet", ...rows].join("\n"));
    expect(value.added).toBe(10_000);
    expect((await exported()).match(/^bulk-/gm)).toHaveLength(10_000);
  });
});
