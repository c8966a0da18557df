import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectAccessible, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { workbookOf } from "#test/workbook";

const site = await siteForSuite();
site.clock.set("2027-03-01T04:00:01Z");
const staff = await newStaff(site, "manager");
const clean = readFileSync(new URL("fixtures.csv", import.meta.url), "utf8");

const send = async (path: string, file: string) =>
  (await staff.fetch(`POST /admin/api/sports/import${path}`, file)).json();
const check = async (file: string, query = "") => (await send(`/check${query}`, file)).value;
const exported = async () => (await staff.fetch("GET /admin/api/sports/fixtures.csv")).text();

test("a BOM, semicolons, a title, blank rows, other case and other dates change nothing", async () => {
  const [header, ...rows] = clean.replaceAll(",", ";").replaceAll(".", ",").split("\n");
  const untidy = ["\ufeffMarch fixtures;;", "", header.toUpperCase(), ";;;", ...rows]
    .join("\r\n")
    .replace("Boxing", "BOXING")
    .replace("2027-03-14 19:30", "14 Mar 2027 7:30 PM")
    .replace("2027-03-20 18:00", "20/03/2027 6pm")
    .replace("2027-04-03", "03/04/2027");
  const { fingerprint, added, changes } = await check(clean);
  expect(added).toBe(4);
  expect(changes[0].details).toEqual([
    "Sport: football",
    "League: Sample Cup",
    "Starts: 14 Mar 2027, 7:30 PM",
    "Winner: 2.10 / 3.30 / 3.40",
    "Handicap −0.75: 2.35 / 1.58",
    "Handicap −0.25: 1.90 / 1.90",
    "Total 2.5: 1.95 / 1.85",
  ]);
  expect(await check(untidy)).toMatchObject({ fingerprint, problems: [] });
});

test("an ambiguous date and each bad price are named, and a failed import changes nothing", async () => {
  const ambiguous = clean.replace("2027-04-03", "03/04/2027");
  const bad = ambiguous.replace("-4.5", "-4.4").replace("2.40,,1.55", "2.40,9,1.55");
  const before = await exported();
  expect((await check(bad)).problems.map(({ row, message }) => `${row}: ${message}`)).toEqual([
    "4: The handicap line “-4.4” must be in steps of 0.25 up to 500, such as -0.25.",
    "5: The start “03/04/2027 21:15” could be day first or month first; choose the date order.",
    "6: Winner has no draw odds in this sport.",
  ]);
  expect((await send("", bad)).errorCode).toBe("fixture_import_has_problems");
  expect(await exported()).toBe(before);
  expect((await check(ambiguous, "?dateOrder=day-first")).problems).toEqual([]);
});

test("an export imports unchanged, and a moved line withdraws the old one", async () => {
  await send("", clean.replace("Sample Series", "=1+1"));
  const file = await exported();
  expect(file).toContain("'=1+1");
  expect(await check(file)).toMatchObject({ added: 0, changed: 0, unchanged: 4 });

  const moved = file.replace("-4.5", "-5.5");
  const { changes, fingerprint } = await check(moved);
  expect(changes[0].details).toEqual([
    "Handicap −4.5: 1.91 / 1.91 → withdrawn",
    "Handicap −5.5: none → 1.91 / 1.91",
  ]);
  expect((await send("?fingerprint=other", moved)).errorCode).toBe("fixture_import_outdated");
  await send(`?fingerprint=${fingerprint}`, moved);
  const { fixtures } = await site.visitor.value("GET /wps/sports/fixtures?league=Sample+League");
  expect(fixtures[0].markets.map(({ line }) => line)).toEqual([0, -5.5, 184.5]);
});

const withStart = (titles: string, cells: string) =>
  `Sport,League,Home,Away,1,2,${titles}\nBasketball,Cup,Agila,Kalaw,1.6,2.3,${cells}`;
const startOf = ({ changes, problems }) => problems[0]?.message ?? changes[0].details[2];

test.each([
  ["Date,Time (JST)", "2027-05-08,20:00", "8 May 2027, 7:00 PM"],
  ["Date,Time UTC", "2027-05-08,20:00", "9 May 2027, 4:00 AM"],
  ["Date,UTC Time", "2027-05-08,20:00", "9 May 2027, 4:00 AM"],
  ["Date,Time [UTC]", "2027-05-08,20:00", "9 May 2027, 4:00 AM"],
  ["Date,Time/KST", "2027-05-08,20:00", "8 May 2027, 7:00 PM"],
  ["Date,Time Europe/London", "2027-05-08,20:00", "9 May 2027, 3:00 AM"],
  ["Date,Time,AM/PM", "2027-05-08,7:30,PM", "8 May 2027, 7:30 PM"],
  ["Date (GMT+1)", "2027-05-08 20:00", "9 May 2027, 3:00 AM"],
  ["Date (dd/mm/yyyy),Kick-off", "08/05/2027,19.30", "8 May 2027, 7:30 PM"],
  ["Date,Start (ET)", "Sat May 8 2027,7:30p", "9 May 2027, 7:30 AM"],
  ["Date,Time", "5/18/2027 0:00,7:30PM PHT", "18 May 2027, 7:30 PM"],
  ["Date,Time (UTC)", "2027-05-08,19:30 GMT+8", "8 May 2027, 7:30 PM"],
  ["Starts,Time zone", "2027-05-08 20:00,Asia/Seoul", "8 May 2027, 7:00 PM"],
])("under %s, %s starts on %s in Manila", async (titles, cells, start) => {
  expect(startOf(await check(withStart(titles, cells)))).toBe(`Starts: ${start}`);
});

test("a zone above the titles counts, and an ambiguous one is asked about", async () => {
  const headed = `All times are UTC\n${withStart("Starts", "2027-05-08 20:00")}`;
  expect(startOf(await check(headed))).toBe("Starts: 9 May 2027, 4:00 AM");
  const file = withStart("Starts (PST)", "2027-05-08 20:00");
  expect((await send("/check", file)).errorCode).toBe("fixture_zone_unclear");
  expect(startOf(await check(file, '?values={"zone":"Asia/Manila"}'))).toBe(
    "Starts: 8 May 2027, 8:00 PM",
  );
  expect(startOf(await check(withStart("Starts", "2027-05-08 20:00 CST")))).toContain(
    "no clear time zone",
  );
});

test("a column that is assigned by hand keeps the zone in its title", async () => {
  const file = withStart("Date,KST", "2027-05-08,20:00");
  expect(startOf(await check(file, '?columns={"time":8}'))).toBe("Starts: 8 May 2027, 7:00 PM");
});

test("a workbook's own dates, times and numbers are read", async () => {
  const titles = ["Sport", "League", "Home", "Away", "1", "2", "Date", "Time"];
  const row = [
    "Basketball",
    "Cup",
    "Agila",
    "Kalaw",
    1.1 + 0.6,
    2.1,
    { serial: 46460 },
    { serial: 0.79861111111 },
  ];
  const { changes } = await check(workbookOf({ March: [titles, row] }));
  expect(changes[0].details.slice(2)).toEqual([
    "Starts: 14 Mar 2027, 7:10 PM",
    "Winner: 1.70 / 2.10",
  ]);
});

test("the sample file and an export of over 500 fixtures can be imported", async () => {
  const sample = await (await staff.fetch("GET /admin/api/sports/import/sample.csv")).text();
  expect(await check(sample)).toMatchObject({ added: 2, problems: [] });
  const rows = Array.from(
    { length: 510 },
    (_, n) => `Boxing,Bouts,Red ${n},Blue ${n},2027-06-01 20:00,1.6,2.3`,
  );
  await send("", ["Sport,League,Home,Away,Starts,1,2", ...rows].join("\n"));
  expect(await check(await exported())).toMatchObject({ added: 0, changed: 0, unchanged: 514 });
});

test("staff name the encoding, a column and the sport in the dialog", async () => {
  const { page, errors } = await openDesk(site, staff);
  await visit(page, "/admin/sports");
  await page.getByRole("button", { name: /^Import/ }).click();
  const buffer = Buffer.from(
    "League,Host,Away,Starts,1,2\rCup,Los Ba\x96os,Kalaw,2027-05-08 20:00,1.6,2.3",
    "latin1",
  );
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "may.csv", mimeType: "text/csv", buffer });
  const dialog = page.getByRole("dialog");

  await page.getByRole("button", { name: "Read as Mac text" }).click();
  await dialog.getByLabel("Home", { exact: true }).selectOption("Column 2: Host");
  await dialog.getByText("The file has no “Sport” column.").waitFor();
  await dialog.getByLabel("Sport", { exact: true }).selectOption("One value for every row");
  await dialog.getByLabel("Sport of every row").first().fill("Basketball");
  await dialog.getByText("1 to add").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import these changes" }).click();

  await expect.poll(exported).toContain("Basketball,Cup,Los Baños,Kalaw");
  expect(errors).toEqual([]);
});
