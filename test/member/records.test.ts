import { expect, test } from "vitest";
import { pesos, toDecimal } from "#maths/money";
import { openBooks } from "#modules/base/ledger";
import { inTransaction } from "#platform/database/sql";
import { playerOf } from "#test/client";
import { siteForSuite } from "#test/site";

const site = await siteForSuite();
const RECORDS = "/wps/member/records";

// One bet on each side of midnight in Manila.
site.clock.set("2027-03-01T15:59:59Z");
const player = await site.newPlayer({ deposit: "500" });
await player.rollDice("10");
site.clock.advance(1_000);
await player.rollDice("20");

const read = (path: string, reader = player) => reader.value(`GET ${RECORDS}/${path}`);
const stakesOf = async (query: string) =>
  (await read(`bets?${query}`)).list.map((round) => round.stake);

async function download(path: string) {
  const headers = { authorization: `Bearer ${player.session.token}` };
  return (await (await fetch(`${site.url}${RECORDS}/${path}`, { headers })).text())
    .trim()
    .split("\r\n");
}

test("dates are days in Manila, and a backwards period is refused", async () => {
  expect(await stakesOf("to=2027-03-01")).toEqual(["10.00"]);
  expect(await stakesOf("from=2027-03-02&to=2027-03-02")).toEqual(["20.00"]);
  expect((await read("deposits?to=2027-03-01")).list).toMatchObject([
    { amount: "500.00", status: "paid" },
  ]);
  expect((await read("deposits?from=2027-03-02")).list).toEqual([]);
  expect((await player.call(`GET ${RECORDS}/bets?from=2027-03-02&to=2027-03-01`)).errorCode).toBe(
    "record_period_backwards",
  );
});

test("bets are filtered by game and by result", async () => {
  expect(await stakesOf("gameId=dice")).toEqual(["20.00", "10.00"]);
  expect(await stakesOf("gameId=moon-wolf")).toEqual([]);
  expect(await stakesOf("result=open")).toEqual([]);
  const [won, lost] = [await read("bets?result=won"), await read("bets?result=lost")];
  expect(won.list.length + lost.list.length).toBe(2);
  expect(lost.list.filter((round) => round.payout !== "0.00")).toEqual([]);
});

test("transactions page by key, and their running balance ends at the wallet's", async () => {
  const first = await read("transactions?limit=1");
  const rest = await read(`transactions?cursor=${first.nextCursor}`);
  expect(first.list[0].balance).toBe(await player.balance());
  expect(rest.list.slice(-2)).toMatchObject([
    { type: "bet", gameName: "Dice", amount: "-10.00", balance: "490.00" },
    { type: "deposit", gameName: null, amount: "500.00", balance: "500.00" },
  ]);
});

test("a debt and its repayment are named as such", async () => {
  const debtor = await site.newPlayer({ deposit: "100" });
  const memberId = await site.memberIdOf(debtor);
  await inTransaction(site.db, async (tx) => {
    const books = await openBooks(tx, [memberId], site.clock);
    const lines = [
      { account: "cash", memberId, amount: -pesos("130") },
      { account: "adjustments", amount: pesos("130") },
    ];
    books.postCovered({
      kind: "correction",
      reference: "test",
      reason: "Paid twice",
      author: "test",
      lines,
    });
    await books.save();
  });
  await debtor.deposit("200");
  const { list } = await read("transactions", debtor);
  expect(list.map(({ type, amount, balance }) => `${type} ${amount} ${balance}`)).toEqual([
    "debt -30.00 170.00",
    "deposit 200.00 200.00",
    "correction -130.00 0.00",
    "debt 30.00 130.00",
    "deposit 100.00 100.00",
  ]);
});

test("profit pages by day, and its total is what the wallet gained", async () => {
  await expect.poll(async () => (await read("profit")).total.rounds, { timeout: 10_000 }).toBe(2);
  const first = await read("profit?limit=1");
  expect(first).toMatchObject({
    list: [{ day: "2027-03-02", stakes: "20.00", games: [{ gameName: "Dice", rounds: 1 }] }],
    total: { stakes: "30.00", net: toDecimal(pesos(await player.balance()) - pesos("500")) },
  });
  expect(await read(`profit?limit=1&cursor=${first.nextCursor}`)).toMatchObject({
    list: [{ day: "2027-03-01" }],
    nextCursor: null,
  });
  expect((await download("profit.csv?to=2027-03-01"))[1]).toMatch(/^2027-03-01,Dice,1,10.00,/);
});

test("a download has the site's times and follows the filters", async () => {
  expect((await download("transactions.csv")).slice(-2)).toEqual([
    "2027-03-01 23:59:59,Bet,Dice,cash,-10.00,490.00",
    "2027-03-01 23:59:59,Deposit,,cash,500.00,500.00",
  ]);
  expect(await download("bets.csv?from=2027-03-02")).toHaveLength(2);
  expect((await download("deposits.csv"))[1]).toMatch(/,Sandbox wallet,Received,500.00,0.00$/);
});

test("a trial user sees only their own records", async () => {
  const { trialKey } = await site.visitor.value("POST /wps/member/trial");
  const trial = playerOf(
    site.url,
    await site.visitor.value("POST /wps/session/login/freeplay", { trialKey }),
  );
  expect((await read("transactions", trial)).list).toMatchObject([
    { type: "trial_credits", balance: "2000.00" },
  ]);
  for (const kind of ["bets", "deposits", "profit"])
    expect((await read(kind, trial)).list).toEqual([]);
});
