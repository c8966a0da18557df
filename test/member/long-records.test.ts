import { expect, test } from "vitest";
import { pesos } from "#maths/money";
import { closeRounds, reverseRounds } from "#modules/betting/wagers";
import { DAY } from "#platform/clock";
import { inTransaction } from "#platform/database/sql";
import { siteForSuite } from "#test/site";
import { booksOf } from "../money/books.ts";

const site = await siteForSuite();
site.clock.set("2027-03-01T04:00:00Z");
const player = await site.newPlayer({ deposit: "10000" });
const memberId = await site.memberIdOf(player);
const books = booksOf(site);

async function lose(count: number) {
  for (let done = 0; done < count; done += 50) {
    await Promise.all(Array.from({ length: 50 }, () => books.bet(memberId, "1", { payout: "0" })));
  }
}

async function nextDay() {
  site.clock.advance(DAY);
  await site.db.updateTable("sessions").set({ lastActiveAt: site.clock.now() }).execute();
}

async function everyPage(path: string) {
  const items = [];
  let cursor = "";
  do {
    const page = await player.value(`GET /wps/member/records/${path}&limit=100${cursor}`);
    items.push(...page.list);
    cursor = page.nextCursor && `&cursor=${page.nextCursor}`;
  } while (cursor);
  return items;
}

const countOf = async (path: string) => (await everyPage(path)).length;
const idsOf = async (query: string) =>
  (await everyPage(`bets?${query}`)).map(({ roundId }) => BigInt(roundId));
const statementOf = (days: number) => player.value(`GET /wps/member/statement?days=${days}`);

// Round 1 stays open until it is in a stretch. Round 2 is corrected two days later.
await books.bet(memberId, "7");
await books.bet(memberId, "3", { payout: "0" });
await lose(600);
await nextDay();
await player.rollDice("1");
await lose(300);
await nextDay();
const grounds = { reason: "Wrong result", author: "test" };
await inTransaction(site.db, (tx) => reverseRounds(site.platform, tx, [2n], grounds));
await lose(650);
const played = await site.db.selectFrom("rounds").select("id").orderBy("id").execute();
/** The id of the round in this place, from 1. */
const idAt = (place: number) => played[place - 1].id;
const rounds = site.db.updateTable("rounds");
await rounds.set({ gameId: "mines" }).where("id", "=", idAt(700)).execute();
await rounds.set({ isFree: true }).where("id", "in", [5, 800, 1_200, 1_550].map(idAt)).execute();
await site.platform.outbox.drain();
const statements = [await statementOf(1), await statementOf(2), await statementOf(3)];
await site.platform.jobs.runNow("sum-up-stretches");

test("a statement is the same when most of it comes from stretches", async () => {
  const stretches = await site.db
    .selectFrom("roundStretches")
    .select("lastId")
    .orderBy("lastId")
    .execute();
  expect(stretches).toEqual([500, 1_000, 1_500].map((place) => ({ lastId: idAt(place) })));

  expect([await statementOf(1), await statementOf(2), await statementOf(3)]).toEqual(statements);
  expect(statements.map(({ lines }) => lines.find(({ item }) => item === "stakes").amount)).toEqual(
    ["-648.00", "-948.00", "-1557.00"],
  );
});

test("pages run through the stretches in order, and a corrected bet stays on its first day", async () => {
  expect(await idsOf("")).toEqual(played.map(({ id }) => id).reverse());

  expect(await countOf("bets?to=2027-03-01")).toBe(603);
  expect(await countOf("bets?from=2027-03-02&to=2027-03-02")).toBe(301);
  expect(await countOf("transactions?to=2027-03-01")).toBe(603);
  expect(await countOf("transactions?from=2027-03-03")).toBe(650);
});

test("filters find a rare game, a seed, and a bet that was won after its stretch was made", async () => {
  const { fairness } = await player.value(`GET /wps/member/records/bets/${idAt(603)}`);
  expect(await idsOf(`seedHash=${fairness.serverSeedHash}`)).toEqual([idAt(603)]);
  expect(await idsOf("gameId=mines&result=lost")).toEqual([idAt(700)]);
  expect(await idsOf("result=open")).toEqual([idAt(904), 1n]);

  const won = new Map([[1n, { outcome: null, payout: pesos("14") }]]);
  await inTransaction(site.db, (tx) => closeRounds(site.platform, tx, won));
  expect(await idsOf("result=won&to=2027-03-01")).toEqual([1n]);
});
