import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";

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
