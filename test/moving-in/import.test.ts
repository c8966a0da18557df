import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PASSWORD, registration } from "#test/client";
import { newPostgresDatabase, scratchFolder } from "#test/databases";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { workbookOf } from "#test/workbook";
import { launch, runCommand } from "../../scripts/built-command.ts";
import { runStatement } from "../../scripts/postgres.ts";
import { check, fileOf, finished, importFile, logIn, move, tryLogin } from "./support.ts";

const site = await siteForSuite();
site.clock.set("2030-03-10T12:00:00+08:00");
const staff = [await newStaff(site), await newStaff(site, "manager")];
const [owner, manager] = staff;
const search = async (query: string) => (await owner.value(`GET /admin/api/players?${query}`)).list;

test("a file brings everything that a player had, and its balances are not revenue", async () => {
  const list = "Name,Date of birth\nPedro Listed,1990-05-17";
  await owner.fetch("POST /admin/api/restricted/import", list);
  const file = fileOf([
    {
      Username: "Juan.Cruz",
      "Old id": "A-1002",
      Balance: "₱1,234.5678",
      Mobile: "9171230001",
      "Legal name": "Juan dela Cruz",
      "Identity verified": "approved",
      "ID number": "0012-3456",
      "Daily loss limit": "500",
      "Marketing consent": "Y",
      GCash: "0917 123 0001",
      Tags: "Whale; slots",
      "VIP progress": "6,000",
      Upline: "jun",
    },
    { Username: "jun", Upline: "88KING", "Rebate rate": "0.1%", Balance: "0.00" },
    { Username: "88king", "Rebate rate": "0.3", Balance: "100", "Turnover owed": "40" },
    { Username: "9171230002", "Excluded until": "31/12/2030", Mobile: "09171230003", Balance: "7" },
    { Username: "pedro", "Legal name": "Pedro Listed", "Excluded until": "2020-01-01" },
    { Username: "nohash", "Password hash": "NULL", Mobile: "+639171230004" },
  ]);

  const report = await importFile(site, staff, file);

  expect(report).toMatchObject({
    state: "done",
    file: { players: 6, balances: "1341.5678", agents: 2, onBreak: 1, withoutPassword: 1 },
    site: { players: 6, balances: "1341.5678" },
    matches: 1,
  });
  const juan = await logIn(site, " juan.cruz");
  expect(await juan.balance()).toBe("1234.5678");
  expect(await juan.value("GET /wps/member/identity")).toMatchObject({ status: "verified" });
  expect(await juan.value("GET /wps/member/vip")).toMatchObject({ level: 1, validBets: "6000.00" });
  expect((await juan.value("GET /wps/transaction/withdraw")).accounts).toMatchObject([
    { name: "GCash", lastDigits: "0001" },
  ]);
  expect((await juan.rollDice("501")).errorCode).toMatch(/limit/);
  expect((await juan.rollDice("500")).success).toBe(true);
  await site.platform.outbox.drain();
  expect((await juan.value("GET /wps/relay/rewards")).list).toEqual([]);

  const king = await logIn(site, "88king");
  const team = await king.value("GET /wps/agent/team/overview?from=2030-03-10&to=2030-03-10");
  expect(team.total).toMatchObject({ validBets: "500.00", rebate: "1.00", signUps: 0 });
  const [{ id }] = await search("search=88king");
  expect((await owner.value(`GET /admin/api/players/${id}/payments`)).turnoverLeft).toBe("40.00");
  expect(await search("search=a-1002")).toMatchObject([{ tags: ["slots", "whale"] }]);
  expect((await (await logIn(site, "pedro")).rollDice("1")).errorCode).toMatch(/restricted/);

  const day = "from=2030-03-10&to=2030-03-10";
  const { total } = (await owner.value(`GET /admin/api/dashboard?${day}`)).current;
  expect(total).toMatchObject({ signUps: 0, deposits: "0.00", netRevenue: total.grossRevenue });
  expect(await site.ledgerProblems()).toEqual([]);

  const again = await importFile(site, staff, file);
  expect(again).toMatchObject({ added: 0, file: { alreadyThere: 6 }, site: report.site });
  expect((await move(owner, report.id, "undo")).errorCode).toBe("import_has_later");
});

test("an imported exclusion holds, for the account and for its number, to the end of its last day", async () => {
  const excluded = await logIn(site, "0917 123 0002");
  const application = registration({ mobileNum: "09171230003" });

  expect(await excluded.rollDice("1")).toMatchObject({
    status: 403,
    message: expect.stringContaining("1 Jan 2031, 12:00 AM"),
  });
  expect((await site.visitor.call("PUT /wps/member/register", application)).errorCode).toBe(
    "mobile_barred",
  );
});

test("a player with no hash resets the password by SMS", async () => {
  const number = { mobileNum: "09171230004", countryDialingCode: "63" };
  expect((await tryLogin(site, "nohash")).errorCode).toBe("wrong_credentials");
  await site.visitor.value("POST /wps/verification/sms/noLogin", { ...number, purpose: "reset" });
  const { messages } = await site.visitor.value("GET /sandbox/sms?to=%2B639171230004");

  await site.visitor.value("PUT /wps/member/password/reset", {
    ...number,
    verificationCode: /\d{6}/.exec(messages[0].text)[0],
    newPassword: PASSWORD,
    confirmNewPassword: PASSWORD,
  });

  expect((await tryLogin(site, "nohash")).success).toBe(true);
});

test("a dry run lists every problem by row, and such a file cannot be proposed", async () => {
  const taken = await site.newPlayer();
  const rows: [Record<string, string>, string][] = [
    [{ Username: "twin", Mobile: "09181110000", "Is agent": "no" }, ""],
    [{ Username: "TWIN" }, "Row 2 has the same username"],
    [{ Username: taken.username }, "is taken on this site"],
    [{ Username: "jun", Balance: "9" }, "was imported before, with other details"],
    [{ Username: "admin" }, "could pass for staff"],
    [{ Username: "egg", Upline: "hen" }, "form a cycle"],
    [{ Username: "hen", Upline: "egg" }, "form a cycle"],
    [{ Username: "self", Upline: "self" }, "form a cycle"],
    [{ Username: "orphan", Upline: "nobody" }, "neither in the file nor on the site"],
    [{ Username: "under", Upline: "twin" }, "is not an agent: row 2"],
    [{ Username: "greedy", Upline: "88king", "Slots rate": "0.4%" }, "slots rate is above what"],
    [{ Username: "rich", "Rebate rate": "5%" }, "rate is above 1.1%"],
    [{ Username: "fraction", "Rebate rate": "0.01" }, "a percentage or a fraction"],
    [{ Username: "young", "Date of birth": "2009-03-11" }, "is a minor: under 21"],
    [{ Username: "when", "Date of birth": "01/02/1990" }, "day first or month first"],
    [{ Username: "owes", Balance: "-5.00" }, "is below zero"],
    [{ Username: "unknown", Balance: "n/a" }, "is not an amount"],
    [{ Username: "unclear", Balance: "1.234" }, "more than two decimals"],
    [{ Username: "same", Mobile: "+63 918 111 0000" }, "Row 2 has the same mobile number"],
    [{ Username: "barred", Mobile: "09171230003" }, "is on a break here"],
    [{ Username: "resting", "Excluded until": "yes" }, "needs the last day"],
    [{ Username: "hidden", Status: "Self-excluded" }, "Excluded until is empty"],
    [{ Username: "9.17E+09" }, "was rounded"],
    [{ Username: "noid", "Identity verified": "yes" }, "ID number is empty"],
  ];
  const before = await search("");

  const { value } = await check(owner, fileOf(rows.map(([row]) => row)));

  expect(value.problems).toEqual(
    rows.slice(1).map(([, problem], place) => {
      return { row: place + 3, message: expect.stringContaining(problem) };
    }),
  );
  const listed = await owner.fetch(`GET /admin/api/imports/${value.id}/problems.csv`);
  expect((await listed.text()).trim().split("\r\n")).toHaveLength(rows.length);
  expect((await move(owner, value.id, "propose")).errorCode).toBe("players_have_problems");
  expect(await search("")).toEqual(before);
  const inCentavos = await check(owner, "Username,DOB,Balance (centavos)\nx,1990-05-17,100");
  expect(inCentavos.errorCode).toBe("import_other_unit");
});

test("it takes a second person, and stops at a username that was registered meanwhile", async () => {
  const workbook = workbookOf({
    Players: [
      ["Export of members"],
      ["USER NAME", "Birthday", "Balance (PHP)"],
      ["latecomer", { serial: 33_010 }, 12.5],
    ],
  });
  const { id, sample } = (await check(owner, workbook)).value;
  expect(sample).toMatchObject([{ row: 3, birthday: "1990-05-17", balance: "12.50" }]);
  await move(owner, id, "propose");
  expect((await move(owner, id, "approve")).errorCode).toBe("needs_second_person");
  expect((await move(await newStaff(site, "cashier"), id, "approve")).status).toBe(403);
  const registered = await site.newPlayer({ username: "latecomer" });

  await move(manager, id, "approve");

  expect(await finished(site, owner, id)).toMatchObject({
    state: "stopped",
    problems: [{ row: 3, message: "The username “latecomer” is taken on this site." }],
  });
  expect(await registered.balance()).toBe("0.00");
});

test("a rehearsal is undone, play and all, and the same players then come with new balances", async () => {
  const sample = await (await owner.fetch("GET /admin/api/imports/sample.csv")).text();
  const file = sample
    .replaceAll("88king", "boss")
    .replace("juan.cruz", "ana")
    .replace("jun,", "ben,");
  const before = await search("");
  const { id } = await importFile(site, staff, file);
  const ana = await logIn(site, "ana", "sample-password");
  await ana.rollDice("10");
  await ana.deposit("100");
  expect((await move(owner, id, "undo")).message).toContain("ana holds money that was deposited");
  const [player] = await search("search=ana");
  const adjustment = { direction: "take", amount: player.sumBalance, reason: "Paid back by hand" };
  const taking = await owner.value(`POST /admin/api/players/${player.id}/adjustments`, adjustment);
  await manager.call(`POST /admin/api/adjustments/${taking.id}/decision`, {
    approve: true,
    reason: "For a test",
  });

  await move(owner, id, "undo");

  expect((await finished(site, owner, id)).state).toBe("undone");
  expect(await search("")).toEqual(before);
  expect((await ana.call("GET /wps/wallets/gcs")).status).toBe(401);
  const second = await importFile(site, staff, file.replace("1234.50", "2000"));
  expect(second).toMatchObject({ added: 3, site: { balances: "14580.00" } });
  expect(await (await logIn(site, "ana", "sample-password")).balance()).toBe("2000.00");
  await site.platform.outbox.drain();
  expect((await owner.value("GET /admin/api/alerts")).list).toEqual([]);
  expect(await site.ledgerProblems()).toEqual([]);
});

test("the command resumes after a kill, ends with the file's totals, and then changes nothing", async () => {
  const DATABASE_URL = await newPostgresDatabase();
  const path = join(scratchFolder(), "players.csv");
  const rows = Array.from({ length: 800 }, (_, place) => ({
    Username: `user${place}`,
    Balance: "10.01",
    Upline: place > 0 ? "user0" : "",
  }));
  writeFileSync(path, fileOf(rows));
  const parameters = ["import", "players", path];
  const env = { DATABASE_URL };
  const count = async (table: string) =>
    Number((await runStatement(DATABASE_URL, `select count(*) from ${table}`)).rows[0].count);

  expect(await runCommand([...parameters, "--dry-run"], env)).toMatchObject({ status: 0 });
  expect([await count("members"), await count("player_imports")]).toEqual([0, 0]);
  const { child, ended } = launch(parameters, env);
  child.stdout.on("data", (text) => text.includes("Imported") && child.kill("SIGKILL"));
  await ended;
  expect(await count("members")).toBeLessThan(800);

  const resumed = await runCommand(parameters, env);
  const repeated = await runCommand(parameters, env);

  expect(resumed.stdout).toContain("On the site: 800 players, opening balances of 8008.00.");
  expect(repeated.stdout).toContain("Every player is already there");
  expect([resumed.status, repeated.status]).toEqual([0, 0]);
  const counts = ["members", "transfers", "player_imports", "import_rows"].map(count);
  expect(await Promise.all(counts)).toEqual([800, 800, 1, 0]);
});
