import { afterEach, expect, test } from "vitest";
import { expectAccessible, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import {
  act,
  addTransferMethod,
  changeMethod,
  HOUR,
  payByHand,
  readyPlayer,
  setRules,
  TRANSFER_METHOD,
  todayOf,
  transfer,
} from "./support.ts";

const site = await siteForSuite();
const staff = await newStaff(site, "manager");
const second = await newStaff(site, "cashier");
const BASE = "/admin/api/bank-statements";
const TITLES = "Date,Reference,Debit,Credit";

afterEach(async () => expect(await site.ledgerProblems()).toEqual([]));

function hoursAgo(hours = 0): string {
  const moment = new Date(site.clock.now().getTime() - hours * HOUR);
  return moment.toLocaleString("sv-SE", { timeZone: "Asia/Manila" });
}

async function newAccount(number = "0012 3456 78") {
  const method = await addTransferMethod(staff, { payee: { ...TRANSFER_METHOD.payee, number } });
  async function upload(route, rows, query = {}) {
    const path = `${BASE}/${route}?${new URLSearchParams({ method, ...query })}`;
    const reply = await (await staff.fetch(`POST ${path}`, rows.join("\n"))).json();
    return reply.value ?? reply;
  }
  return {
    method,
    check: (rows, query?) => upload("import/check", rows, query),
    load: (rows, query?) => upload("import", rows, query),
    lines: async (status = "open") =>
      (await staff.value(`GET ${BASE}/lines?method=${method}&status=${status}`)).list,
    async verdicts(who = staff) {
      const { list } = await who.value(`GET ${BASE}/matches?method=${method}`);
      return list.map(({ verdict }) => verdict);
    },
    async send(amount, reference, player?) {
      const sender = player ?? (await site.newPlayer());
      return { player: sender, id: await transfer(site, sender, method, amount, reference) };
    },
  };
}

async function credit(who, ...transfers) {
  const { list } = await who.value(`POST ${BASE}/credits`, { ids: transfers.map(({ id }) => id) });
  return list.map(({ status, refusal }) => status ?? refusal.errorCode);
}

test("only a line that agrees in reference, amount and time is credited, and the rest are listed both ways", async () => {
  const account = await newAccount();
  const player = await site.newPlayer();
  const references = [
    "a-1001",
    "A1002",
    "A1003",
    "A1004",
    "A1004",
    "A1005",
    "A1006",
    "A1007",
    "A1008",
    "A1009",
  ];
  const sent = [];
  for (const reference of references) sent.push(await account.send("500", reference, player));
  await act(second, "deposits", sent[8].id, "claim");
  await act(second, "deposits", sent[9].id, "credit", { reference: "A1009", amount: "500" });
  const now = hoursAgo();
  await account.load([
    TITLES,
    `${now},A 1001,,500.00`,
    `${now},A1002,,50.00`,
    `${hoursAgo(2)},A1003,,500.00`,
    `${now},A1004,,500.00`,
    `${now},A1005,,500.00`,
    `${now},A1005,,500.00`,
    `${now},A1006,,500.00`,
    `${now},A1006,500.00,`,
    `${now},A1008,,500.00`,
    `${hoursAgo(-1)},INTEREST,,1.25`,
  ]);

  expect(await account.verdicts()).toEqual([
    ...["sure", "other_amount", "other_time", "contested", "contested", "several_lines"],
    ...["reversed", "no_line", "claimed", "credited_without_line"],
  ]);
  expect(await credit(staff, ...sent.slice(0, 9))).toEqual([
    "paid",
    ...Array(8).fill("bank_match_not_sure"),
  ]);
  expect(await player.balance()).toBe("1000.00");

  await act(staff, "deposits", sent[1].id, "credit", { reference: "A1002", amount: "50" });
  const [interest] = await account.lines();
  await staff.value(`POST ${BASE}/lines/${interest.id}/resolve`, { reason: "The bank's interest" });
  expect(await account.lines("closed")).toMatchObject([
    { reference: "INTEREST", resolution: "The bank's interest" },
    { reference: "A1002", depositId: sent[1].id },
    { reference: "A1001", depositId: sent[0].id },
  ]);
  expect(await account.lines()).toHaveLength(6);
});

test("money that left again is noticed in any order of statements, and after a credit too", async () => {
  const account = await newAccount();
  const credited = await account.send("500", "R3001");
  await account.send("500", "R3002", credited.player);
  await account.send("500", "R3003", credited.player);
  const now = hoursAgo();
  await account.load([TITLES, `${now},R3002,500,`]);
  await account.load([TITLES, ...["R3001", "R3002", "R3003"].map((each) => `${now},${each},,500`)]);
  expect(await account.verdicts()).toEqual(["sure", "reversed", "sure"]);
  expect((await account.lines()).at(-1).candidates).toMatchObject([{ id: credited.id }]);

  await credit(staff, credited);
  await account.load([
    `${TITLES},Status`,
    `${now},R3001,500,,Posted`,
    `${now},R3003,,500,Reversed`,
  ]);
  expect(await account.verdicts()).toEqual(["reversed", "reversed", "credited_and_reversed"]);
});

test("overlapping statements, lost zeros, another account and two cashiers credit nothing twice", async () => {
  const [account, other] = [await newAccount(), await newAccount()];
  const first = await account.send("500", "0020001");
  await account.load([TITLES, `${hoursAgo()},0020001,,500`]);
  const race = await Promise.all([credit(staff, first), credit(second, first)]);
  expect(race.flat().sort()).toEqual(["paid", "payment_moved_on"]);

  const overlapping = [TITLES, `${todayOf(site)},20001,,500`, `${todayOf(site)},20002,,300`];
  expect(await account.load(overlapping)).toMatchObject({ added: 1, known: 1, moneyIn: "800.00" });
  await other.load(overlapping);
  const again = [await account.send("500", "20001"), await other.send("500", "020001")];
  const late = await account.send("300", "20002");

  expect(await credit(staff, ...again, late)).toEqual([
    "bank_match_not_sure",
    "bank_match_not_sure",
    "paid",
  ]);
  const byHand = await act(staff, "deposits", again[0].id, "credit", {
    reference: "20001",
    amount: "500",
  });
  expect(byHand.errorCode).toBe("reference_used");
  expect(await first.player.balance()).toBe("500.00");
});

test("a statement's credits meet the player's limit and the second approver, as by hand", async () => {
  await setRules(site, { secondApproverAbove: "1000.00" });
  const account = await newAccount();
  const limited = await account.send("500", "C3001");
  await limited.player.value("PUT /wps/member/limits", {
    kind: "deposit",
    period: "day",
    amount: "200",
  });
  const part = await account.send("600", "C3002");
  const rest = await account.send("600", "C3003", part.player);
  await account.load([
    TITLES,
    ...["C3001,,500", "C3002,,600", "C3003,,600"].map((row) => `${hoursAgo()},${row}`),
  ]);

  expect(await credit(staff, limited, part, rest)).toEqual(["held", "paid", "review"]);
  expect(await credit(staff, rest)).toEqual(["payment_needs_second_person"]);
  expect([await account.verdicts(), await account.verdicts(second)]).toEqual([
    ["second_person"],
    ["sure"],
  ]);
  expect(await credit(second, rest)).toEqual(["paid"]);
  expect([await limited.player.balance(), await part.player.balance()]).toEqual([
    "0.00",
    "1200.00",
  ]);
  expect(await account.lines()).toEqual([]);
  await setRules(site);
});

test("columns and the date order are assigned once, and hold only while the titles do", async () => {
  const account = await newAccount();
  const file = ["Petsa,Bilang,Halaga,Natira", "02/03/2026,D4001,100,900"];
  expect((await account.load(file)).errorCode).toBe("csv_no_header");
  const columns = JSON.stringify({ date: 1, reference: 2, credit: 3 });
  expect((await account.load(file, { columns })).message).toContain("day first or month first");
  await account.load(file, { columns, dateOrder: "day-first" });

  expect((await account.check([file[0], "04/03/2026,D4002,200,1100"])).lines).toEqual([
    {
      row: 2,
      reference: "D4002",
      amount: "200.00",
      arrivedAt: "2026-03-03T16:00:00.000Z",
      hasTime: false,
    },
  ]);
  const moved = await account.check(["Petsa,Bilang,Natira,Halaga", "04/03/2026,D4002,1100,200"]);
  expect(moved.errorCode).toBe("csv_no_header");
});

test("money out, failed payments and totals are never money in, and a doubtful row stops the import", async () => {
  const account = await newAccount();
  const read = [
    ["E5001", '"₱1,000.50"', "", "Completed"],
    ["5002.0", "200 CR", "Credit", "Success"],
    ...["-300", "(300.00)", "300-", "300 DR", "PHP -300", "0.00"].map((amount) => [
      "E5003",
      amount,
      "",
      "",
    ]),
    ["E5004", "300", "Debit", ""],
    ["E5005", "300", "", "Failed"],
  ];
  const doubtful = [
    ["1.23457E+12", "300", "", "Success"],
    ["E5006", "1.500", "", ""],
    ["E5007", "300", "Transfer", ""],
    ["E5008", "300", "", "On hold"],
    ["E5009", "300", "", ""],
    ["E5010", "", "", "Success"],
  ];
  const rows = [...read, ...doubtful].map((cells) => `2026-03-02 10:30,${cells}`);
  const file = ["Date (UTC),Ref No.,Amount,Type,Status", ...rows, "Total,,1200.50,,"];

  const report = await account.check(file);
  expect(report).toMatchObject({ moneyIn: "1200.50", skipped: 9 });
  expect(report.lines).toMatchObject([
    { reference: "E5001", arrivedAt: "2026-03-02T10:30:00.000Z" },
    { reference: "5002" },
  ]);
  expect(report.problems.map(({ row }) => row)).toEqual([12, 13, 14, 15, 16, 17]);
  expect((await account.load(file)).errorCode).toBe("bank_statement_has_problems");
  expect(await account.lines()).toEqual([]);
});

test("each receiving account has its line in the trial balance, and the lines add up to payments", async () => {
  const owner = await newStaff(site);
  const account = await newAccount("111");
  const before = await account.send("700", "F6001");
  await changeMethod(staff, account.method, { payee: { ...TRANSFER_METHOD.payee, number: "222" } });
  const after = await account.send("400", "F6002");
  await account.load([TITLES, `${hoursAgo()},F6001,,700`, `${hoursAgo()},F6002,,400`]);
  await credit(staff, before, after);
  const payee = await readyPlayer(site, owner);
  await payByHand(staff, (await payee.withdraw("250")).value.id);

  const day = todayOf(site);
  const { list, payments } = await owner.value(
    `GET /admin/api/reports/trial-balance?from=${day}&to=${day}`,
  );
  expect(Object.fromEntries(payments.map((line) => [line.account, line.closing]))).toMatchObject({
    "Test Bank 111": "-700.00",
    "Test Bank 222": "-400.00",
    Sandbox: "-1000.00",
    "Payouts by hand": "250.00",
  });
  const total = payments.reduce((sum, { closing }) => sum + Number(closing), 0);
  expect(total).toBe(Number(list.find((line) => line.account === "payments").closing));
});

test("a cashier imports the demo's sample, credits its sure match, and approves withdrawals together", async () => {
  const account = await newAccount();
  const { player } = await account.send("900", "G7001");
  const payee = await readyPlayer(site, await newStaff(site));
  await payee.withdraw("100");
  await payee.withdraw("150");
  const sample = await (await second.fetch(`GET ${BASE}/import/sample.csv`)).text();
  const { page, errors } = await openDesk(site, second);
  const press = (name) => page.getByRole("button", { name }).click();

  await visit(page, `/admin/bank-statements?method=${account.method}`);
  await press("Import a statement");
  const file = { name: "statement.csv", mimeType: "text/csv", buffer: Buffer.from(sample) };
  await page.locator("input[type=file]").setInputFiles(file);
  await press("Import these lines");
  await press("Credit sure matches (1)");
  await press("Credit 1 for ₱900.00");
  await page.getByText("1 done, 0 refused.").waitFor();
  await press("Done");
  await expectAccessible(page);
  expect(await player.balance()).toBe("900.00");

  await visit(page, "/admin/withdrawals");
  await press("Approve several");
  await press("Approve 2 for ₱250.00");
  await page.getByText("2 done, 0 refused.").waitFor();
  expect(errors).toEqual([]);
});
