import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { pesos } from "#maths/money";
import { closeHold, moveMoney, openBooks, placeHold, retryOf } from "#modules/base/ledger";
import { placeBet } from "#modules/betting/wagers";
import { openAccount } from "#modules/doors/signup";
import { inTransaction } from "#platform/database/sql";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";

const site = await siteForSuite();
const { platform } = site;
let keys = 0;
const newRetry = () => retryOf("test", String(keys++), "test", []);

/** A product that pays what it is told to, so that every figure below can be worked out by hand. */
const fixedResult = {
  name: "fixed result",
  load: async () => ({
    decide: ({ details }) => ({ bet: {}, result: { outcome: null, payout: details } }),
    write: async () => undefined,
  }),
};

async function bet(memberId: bigint, gameId: string, stake: string, payout: string) {
  const receipt = await placeBet(platform, fixedResult, {
    bettor: { memberId, sessionId: null },
    gameId,
    stake: pesos(stake),
    retry: newRetry(),
    details: pesos(payout),
  });
  expect(receipt.stake).toBeDefined();
}

function grant(memberId: bigint, kind: string, from: string, account: string, amount: string) {
  return moveMoney(platform, { memberIds: [memberId], retry: newRetry() }, async (books) => {
    books.postCovered({
      kind,
      reference: "test",
      lines: [
        { account: from, amount: -pesos(amount) },
        { account, memberId, amount: pesos(amount) },
      ],
    });
    return {};
  });
}

site.clock.set("2026-10-31T23:59:59+08:00");
const ana = await site.newPlayer({ username: "player_a", deposit: "1000" });
const anaId = await site.memberIdOf(ana);
await bet(anaId, "dice", "100", "0");

site.clock.set("2026-11-01T00:00:00+08:00");
await ana.deposit("500");
await bet(anaId, "dice", "200", "50.12345");
await inTransaction(site.db, async (tx) => {
  const books = await openBooks(tx, [anaId], site.clock);
  await placeHold(books, { reference: "withdrawal", memberId: anaId, amount: pesos("300") });
  await closeHold(books, "withdrawal", "settled");
  await books.save();
});
const benId = await site.memberIdOf(await site.newPlayer({ username: "player_b" }));
await grant(benId, "bonus", "bonuses", "bonus", "80");
await bet(benId, "ember-dragon", "40", "10");
const trial = await inTransaction(site.db, (tx) =>
  openAccount(platform, tx, { username: "trial_c", type: 4 }),
);
await grant(trial.id, "trial_credits", "trial_credits", "cash", "2000");
await bet(trial.id, "dice", "999", "5");

const staff = await newStaff(site);
const november = "from=2026-11-01&to=2026-11-30";

async function download(path: string) {
  const bytes = Buffer.from(
    await (await staff.fetch(`GET /admin/api/reports/${path}`)).arrayBuffer(),
  );
  expect(bytes.toString("hex", 0, 3)).toBe("efbbbf");
  return parse(bytes, { bom: true });
}

test("the dashboard cuts days in Manila, compares with the period before, and leaves out the trial", async () => {
  const { current, previous, playersOnline } = await staff.value(
    "GET /admin/api/dashboard?from=2026-11-01&to=2026-11-02",
  );
  expect(current.total).toEqual({
    signUps: 1,
    firstDeposits: 0,
    deposits: "500.00",
    withdrawals: "300.00",
    stakes: "240.00",
    grossRevenue: "179.87655",
    netRevenue: "99.87655",
  });
  expect(current.days.map(({ day, stakes }) => [day, stakes])).toEqual([
    ["2026-11-01", "240.00"],
    ["2026-11-02", "0.00"],
  ]);
  expect(previous).toMatchObject({
    from: "2026-10-30",
    to: "2026-10-31",
    total: { signUps: 1, firstDeposits: 1, deposits: "1000.00", grossRevenue: "100.00" },
  });
  expect(playersOnline).toBe(2);
});

test.each([
  ["day", [["2026-11-01", "179.87655"]]],
  [
    "game",
    [
      ["Dice", "149.87655"],
      ["Ember Dragon", "30.00"],
    ],
  ],
  [
    "vendor",
    [
      ["Originals", "149.87655"],
      ["Lantern Hill", "30.00"],
    ],
  ],
  [
    "player",
    [
      ["player_a", "149.87655"],
      ["player_b", "30.00"],
    ],
  ],
])("the report by %s and its export agree with the rounds", async (by, expected) => {
  const { list, total } = await staff.value(`GET /admin/api/reports/play?by=${by}&${november}`);
  expect(list.map((row) => [row.name, row.grossRevenue])).toEqual(expected);
  expect(total).toEqual({
    rounds: 2,
    stakes: "240.00",
    payouts: "60.12345",
    cashRevenue: "149.87655",
    bonusRevenue: "30.00",
    grossRevenue: "179.87655",
  });
  const [, ...rows] = await download(`play.csv?by=${by}&${november}`);
  expect(rows.map((row) => [row[0], row.at(-1)]).sort()).toEqual([...expected].sort());
});

test("the trial balance sums to zero, and its cash is what the wallets hold", async () => {
  const { list } = await staff.value(`GET /admin/api/reports/trial-balance?${november}`);
  expect(Object.fromEntries(list.map((line) => [line.account, line.closing]))).toEqual({
    ...{ cash: "950.12345", bonus: "50.00", held: "0.00", bonuses: "-80.00" },
    ...{ payments: "-1200.00", stakes: "340.00", payouts: "-60.12345", total: "0.00" },
  });
  expect(await ana.balance()).toBe("950.12345");
});

test("the statement runs from opening to closing balances, and new rates leave earlier months alone", async () => {
  const rates = {
    month: "2026-11",
    percentByType: { RNG: "22.5" },
    countsBonusPlay: false,
    version: 0,
  };
  await staff.value("PUT /admin/api/reports/rates", rates);
  expect((await staff.call("PUT /admin/api/reports/rates", rates)).errorCode).toBe(
    "record_changed",
  );

  const statement = await staff.value("GET /admin/api/reports/statement?month=2026-11");
  expect(
    statement.movements.map(({ label, cash, bonus }) => [label.split(/[ :]/)[0], cash, bonus]),
  ).toEqual([
    ["Opening", "900.00", "0.00"],
    ["Deposits", "500.00", "0.00"],
    ["Withdrawals", "-300.00", "0.00"],
    ["Payment", "0.00", "0.00"],
    ["Play", "-149.87655", "-30.00"],
    ["Tax", "0.00", "0.00"],
    ["Bonuses", "0.00", "80.00"],
    ["Commissions", "0.00", "0.00"],
    ["Adjustments", "0.00", "0.00"],
    ["Balances", "0.00", "0.00"],
    ["Closing", "950.12345", "50.00"],
  ]);
  expect([statement.total.share, statement.differenceFromLedger]).toEqual(["33.72222", "0.00"]);
  expect((await staff.value("GET /admin/api/reports/statement?month=2026-10")).total).toMatchObject(
    { grossRevenue: "100.00", share: "0.00" },
  );
});

test("exports keep formulas as text and negative amounts as numbers, with the site's times", async () => {
  await site.db
    .updateTable("games")
    .set({ name: '=1+1,"Niña"' })
    .where("gameId", "=", "dice")
    .execute();
  expect((await download(`play.csv?by=game&${november}`))[1][0]).toBe(`'=1+1,"Niña"`);
  expect((await download("statement.csv?month=2026-11"))[3].slice(1, 3)).toEqual([
    "Withdrawals",
    "-300.00",
  ]);
  expect((await download(`rounds.csv?${november}`)).slice(1).map((row) => row.slice(1, 5))).toEqual(
    [
      ["2026-11-01 00:00:00", "player_a", `'=1+1,"Niña"`, "200.00"],
      ["2026-11-01 00:00:00", "player_b", "Ember Dragon", "40.00"],
    ],
  );
});

test.each([
  ["from=2026-11-02&to=2026-11-01", "The period ends before it starts."],
  ["from=2025-01-01&to=2026-11-01", "A period can be at most 366 days."],
  ["from=2026-02-30&to=2026-11-01", "from must be a day like 2026-12-31."],
])("%s is refused with its cause", async (period, message) => {
  expect((await staff.call(`GET /admin/api/dashboard?${period}`)).message).toBe(message);
});
