import { createHash } from "node:crypto";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { submitIdentity } from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { workbookOf } from "#test/workbook";

const site = await siteForSuite();
const staff = await newStaff(site, "compliance");

const send = async (path, file) =>
  (await staff.fetch(`POST /admin/api/restricted/import${path}`, file)).json();
const check = (file, query = {}) => send(`/check?${new URLSearchParams(query)}`, file);
const matchesOf = async ({ username }) =>
  (await staff.value("GET /admin/api/restricted/matches")).list.filter(
    ({ player }) => player.username === username,
  );

async function named(payeeName, birthday = "1990-05-17") {
  const player = await site.newPlayer({ birthday });
  await player.value("PUT /wps/member/info/payeename", { payeeName });
  await site.platform.outbox.drain();
  return player;
}

test("a short surname, an unknown or partial birthday and a middle name hide nobody", async () => {
  const expected = [
    ["Domingo Go", "1990-05-17", "Same name and date of birth"],
    ["Crisanto Magtanggol", "1981-03-09", "Same name"],
    ["Luzviminda Reyes Tupas", "1966-08-02", "Similar name, same year of birth"],
    ["Luzviminda Tupas", "1967-08-02", undefined],
    ["Benigno Tupas", "1971-11-30", "Same name and month of birth"],
    ["Maria Fe Agbayani", "1985-01-20", "Similar name"],
    ["Rogelio Agbayani", "1985-01-20", undefined],
  ];
  const players = [];
  for (const [name, birthday] of expected) players.push(await named(name, birthday));
  const rows = [
    "Domingo,Go,17/05/1990",
    "Crisanto,Magtanggol,01/01/1900",
    "Luzviminda,Tupas,1966",
    "Benigno,Tupas,xx-11-1971",
    "Ma. Fe S.,Agbayani,",
  ];

  await send("", ["Name,Surname,Date of birth", ...rows].join("\n"));

  const bases = await Promise.all(
    players.map(async (player) => (await matchesOf(player))[0]?.basis),
  );
  expect(bases).toEqual(expected.map(([, , basis]) => basis));
});

test("an ID number matches although a spreadsheet dropped its leading zero", async () => {
  const player = await site.newPlayer();
  await submitIdentity(site, player, { idNumber: "04-7654321-9" });
  await send(
    "",
    workbookOf({
      List: [
        ["Name", "ID number"],
        ["Another Name", 476543219],
      ],
    }),
  );
  expect(await matchesOf(player)).toMatchObject([
    { basis: "Same ID number, but for leading zeros" },
  ]);
});

test("entries stored without pairs are screened anew, and a cleared match stays cleared", async () => {
  const [cleared, missed] = [
    await named("Onofre Salonga", "1960-02-02"),
    await named("Perla Diaz Quimpo"),
  ];
  for (const [name, nameKey, birthday] of [
    ["Onofre Salonga", "onofresalonga", "1900-01-01"],
    ["Quimpo, Perla D.", "perladquimpo", null],
  ]) {
    const facts = JSON.stringify({ nameKey, birthday, idNumberHash: null });
    const fingerprint = createHash("sha256").update(facts).digest("base64url");
    await sql`insert into restricted_persons (fingerprint, name, name_key, birthday, reference)
      values (${fingerprint}, ${name}, ${nameKey}, ${birthday}, '')`.execute(site.db);
  }
  await site.platform.background.runNow("prepare restricted persons");
  expect(await matchesOf(missed)).toMatchObject([{ basis: "Similar name" }]);
  const [{ id }] = await matchesOf(cleared);
  await staff.value(`POST /admin/api/restricted/matches/${id}`, {
    status: "cleared",
    reason: "Another person",
  });

  const again = await send("?mode=replace", "Name,Date of birth\nOnofre Salonga,1 Jan 1900");

  expect(again.value).toEqual({ persons: 1, newMatches: 0 });
});

test("text that is not UTF-8 is asked about, and the wrong answer is caught on its row", async () => {
  const mac = Buffer.from("Name\rTala Pe\x96a", "latin1");
  const windows = Buffer.from("Name\r\nTala Pe\xf1a", "latin1");
  expect(await check(mac)).toMatchObject({ errorCode: "csv_encoding_unknown", data: { line: 2 } });
  for (const [file, encoding, other] of [
    [mac, "macintosh", "windows-1252"],
    [windows, "windows-1252", "macintosh"],
  ]) {
    expect((await check(file, { encoding })).value.sample).toMatchObject([{ name: "Tala Peña" }]);
    expect((await check(file, { encoding: other })).value.problems).toMatchObject([{ row: 2 }]);
  }
  const marked = await check("\ufeffName\nTala Peña", { encoding: "macintosh" });
  expect(marked.value.sample).toMatchObject([{ name: "Tala Peña" }]);
});

test("a damaged name stops the import, and a stray mark is only pointed out", async () => {
  const { value } = await check("Name\nTala PeÃ±a\nTala Pe?a\nTala Peña 2\nTala O’Neil-Sy (Tal)");
  expect(value.problems).toEqual([
    { row: 2, message: expect.stringContaining("saved in the wrong encoding") },
    { row: 3, message: expect.stringContaining("holds “?” in place of a letter") },
  ]);
  expect(value.warnings).toEqual([
    { row: 4, message: "The name “Tala Peña 2” holds “2”, which is not a letter." },
  ]);
});

test("accents that the wrong encoding has turned into other letters are pointed out", async () => {
  const mac = Buffer.from("Name\nJos\x8e Quimpo\nMar\x92a Cruz\nRa\x9cl Lim", "latin1");
  const { value } = await check(mac, { encoding: "windows-1252" });
  expect(value.problems).toMatchObject([{ row: 2 }]);
  expect(value.warnings).toMatchObject([{ row: 3 }, { row: 4 }]);
  const windows = Buffer.from("Name\nJosé Rizal", "latin1");
  expect((await check(windows, { encoding: "macintosh" })).value.problems).toHaveLength(1);
});

test("a workbook's list is found behind its cover, and two lists are asked about", async () => {
  const list = [
    ["Name", "Born"],
    ["Tala Peña", { serial: 33010 }],
  ];
  const covered = await check(workbookOf({ Cover: [["Confidential"]], List: list }));
  expect(covered.value.sample).toMatchObject([{ name: "Tala Peña", birthday: "1990-05-17" }]);

  const two = workbookOf({ Old: [["Name"], ["Some One"]], New: list });
  expect((await check(two)).message).toBe("Choose which sheet of this workbook to read: Old, New.");
  expect((await check(two, { sheet: "New" })).value.sample).toMatchObject([{ name: "Tala Peña" }]);
});

test("a workbook that inflates past the limit is refused, whatever size it declares", async () => {
  const file = workbookOf({ List: [] }, { "xl/sharedStrings.xml": " ".repeat(51 * 1024 * 1024) });
  expect((await check(file)).errorCode).toBe("workbook_too_large");
  const lastEntry = file.lastIndexOf("PK\x01\x02");
  file.writeUInt32LE(1_000, lastEntry + 24);
  expect((await check(file)).errorCode).toBe("workbook_too_large");
});

test("a small workbook that needs too much memory is refused, and the next file is read", async () => {
  const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  const sheet = `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>${corner}</sheetData></worksheet>`;
  const file = workbookOf({ List: [] }, { "xl/worksheets/sheet0.xml": sheet });
  expect((await check(file)).errorCode).toBe("file_too_costly");
  const sample = await (await staff.fetch("GET /admin/api/restricted/import/sample.csv")).text();
  expect((await check(sample)).value).toMatchObject({ persons: 2, problems: [] });
});

test("files past the queue's length are answered as busy", async () => {
  const file = `Name\n${"Tala Peña\n".repeat(3_000)}`;
  const replies = await Promise.all(Array.from({ length: 9 }, () => check(file)));
  expect(new Set(replies.map(({ errorCode }) => errorCode))).toEqual(
    new Set([undefined, "unavailable"]),
  );
});
