import { afterAll, beforeEach, expect, test } from "vitest";
import { checkHandProof } from "#maths/proofs/hand-proof";
import { dayOf } from "#platform/calendar";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { arrangeDeck, TERMS as POKER_TERMS, waiterAt } from "../poker/support.ts";
import { cards, DEALERS_DECK, newTongitsTable, TERMS, tongitsCalls } from "./support.ts";

const site = await siteForSuite();
site.clock.set(new Date());
let staff: Awaited<ReturnType<typeof newStaff>>;
beforeEach(async () => {
  staff = await newStaff(site);
});
afterAll(async () => expect(await site.ledgerProblems()).toEqual([]));

const newPlayer = () => site.newPlayer({ deposit: "1000" });
const chipsOf = ({ seats }) => seats.map(({ chips, antes }) => `${chips} ${antes}`);
const wait = waiterAt(site);

async function dealThree() {
  const table = await newTongitsTable(site, staff);
  const players = [await newPlayer(), await newPlayer(), await newPlayer()];
  for (const player of players) await table.buyIn(player, "300");
  await wait(table, players[0]);
  return { ...table, players };
}

/** Each loser owes 11 stakes: 3 for the Tongits, 4 aces, 3 for the hidden four, and 1 burned. */
async function goOut({ play, players: [dealer] }) {
  for (const meld of ["AS AH AC AD", "2S 3S 4S", "5H 6H 7H 8H 9H"]) {
    await play(dealer, { kind: "meld", cards: cards(meld) });
  }
  return (await play(dealer, { kind: "discard", card: "KD" })).value;
}

test("a Tongits is paid less the rake, a second win takes the pot, and a short seat is not dealt in", async () => {
  const table = await dealThree();
  const { players, tableId, buyIn, setSeat } = table;
  const [dealer, second, third] = players;
  const first = await goOut(table);
  expect(first.tongits.result.rake).toBe("11.00");
  expect(chipsOf(first)).toEqual(["509.00 5.00", "190.00 5.00", "190.00 5.00"]);
  expect(await site.ledgerProblems()).toEqual([]);

  await arrangeDeck(site, tableId, DEALERS_DECK);
  expect((await wait(table, dealer)).tongits).toMatchObject({ pot: "30.00", isPotAtStake: true });
  expect(chipsOf(await goOut(table))).toEqual(["738.00 0.00", "70.00 0.00", "70.00 0.00"]);

  await buyIn(second, "105");
  await buyIn(third, "104.99");
  expect((await wait(table, dealer)).tongits).toBeNull();
  await buyIn(third, "10");
  expect((await wait(table, dealer)).tongits).toMatchObject({ pot: "15.00", isPotAtStake: false });

  await site.platform.outbox.drain();
  expect((await second.value("GET /wps/member/vip")).validBets).toBe("11.00");
  const month = dayOf(site.clock.now(), "Asia/Manila").slice(0, 7);
  const { byType } = await staff.value(`GET /admin/api/reports/statement?month=${month}`);
  expect(byType).toMatchObject([{ key: "PVP", grossRevenue: "22.00" }]);

  for (const player of players) await setSeat(player, "leaving");
  expect((await table.look(dealer)).seats).toEqual([]);
});

test("when one leaves, the pot goes half to the last winner and a quarter to each other player", async () => {
  const table = await dealThree();
  const { players, setSeat, tableId } = table;
  await goOut(table);
  const seats = site.db.updateTable("pokerSeats").where("tableId", "=", BigInt(tableId));
  await seats.where("position", "=", 1).set({ antes: 0n }).execute();
  expect(await site.ledgerProblems()).toEqual([
    expect.stringContaining("is 0.00 but should be 5.00"),
  ]);
  await seats.where("position", "=", 1).set({ antes: 500_000n }).execute();

  expect(chipsOf((await setSeat(players[1], "leaving")).value)).toEqual([
    "511.50 0.00",
    "188.75 0.00",
  ]);
  for (const player of players) await setSeat(player, "leaving");
  const balances = await Promise.all(players.map((player) => player.balance()));
  expect(balances).toEqual(["1211.50", "888.75", "888.75"]);
});

test("hidden cards reach nobody in play, the stock never does, and the proof replays the hand", async () => {
  const table = await dealThree();
  const { players, play, look, deck } = table;
  const [dealer, second, third] = players;
  const cardsIn = (sent) =>
    deck
      .filter(({ card, salt }) => JSON.stringify(sent).match(`"${card}"|${salt}`))
      .map(({ card }) => card);
  await play(dealer, { kind: "meld", cards: cards("AS AH AC AD") });
  await play(dealer, { kind: "meld", cards: cards("2S 3S 4S") });
  await play(dealer, { kind: "discard", card: "KD" });
  await play(second, { kind: "draw" });
  expect(cardsIn(await look(await site.newPlayer()))).toEqual(cards("2S 3S 4S KD"));
  expect(cardsIn(await look(third))).toHaveLength(16);

  await play(second, { kind: "discard", card: "KS" });
  await play(third, { kind: "draw" });
  await play(third, { kind: "discard", card: "QC" });
  const { id, ending } = (await play(dealer, { kind: "callDraw" })).value.tongits;
  expect(ending).toMatchObject({ how: "draw", winner: 0 });
  const own = await third.value(`GET /wps/poker/hand?handId=${id}`);
  const onDesk = await staff.value(`GET /admin/api/poker/hands/${id}`);
  expect(cardsIn([own, onDesk])).toEqual(deck.slice(0, 39).map(({ card }) => card));
  const verdicts = checkHandProof(own.proof).map(({ claim, holds }) => `${claim} ${holds}`);
  expect(verdicts).toEqual(["deck true", "seeds true", "cards true", "play true"]);
});

test("wrong moves are refused with the reason, a retry is played once, and a timeout plays the whole turn", async () => {
  const table = await dealThree();
  const { players, play, look, tableId } = table;
  const [dealer, second] = players;
  const codeOf = async (player, move) => (await play(player, move)).errorCode;
  expect(await codeOf(second, { kind: "draw" })).toBe("poker_out_of_turn");
  expect(await codeOf(dealer, { kind: "draw" })).toBe("poker_not_allowed");
  expect(await codeOf(dealer, { kind: "discard", card: "KS" })).toBe("tongits_not_held");
  expect(await codeOf(dealer, { kind: "meld", cards: cards("AS 3S 4S") })).toBe(
    "tongits_not_a_meld",
  );
  expect((await play(dealer, { kind: "discard", card: "1X" })).status).toBe(400);

  const turn = { tableId, handId: (await look(dealer)).tongits.id, step: 0 };
  const asHoldem = await dealer.call("POST /wps/poker/move", { ...turn, kind: "fold" });
  expect(asHoldem.errorCode).toBe("poker_not_allowed");
  const order = { ...turn, move: { kind: "discard", card: "KD" } };
  await Promise.all([1, 2].map(() => dealer.value("POST /wps/poker/tongitsMove", order)));
  expect(await codeOf(second, { kind: "callDraw" })).toBe("tongits_cannot_call");

  const { tongits, seats } = await wait(table, dealer);
  expect([tongits.turn, tongits.discards, seats[1].status]).toEqual([
    2,
    ["KD", "KH"],
    "sittingOut",
  ]);
});

test("a member practises against two labelled bots, and a program that knows only Hold'em meets no Tongits", async () => {
  const player = await newPlayer();
  const { tableId } = await player.value("POST /wps/poker/practice?kind=tongits");
  expect((await player.value("POST /wps/poker/practice")).tableId).not.toBe(tableId);
  const table = tongitsCalls(tableId);
  await table.buyIn(player, "200");
  expect((await wait(table, player)).seats.map(({ isBot }) => isBot)).toEqual([false, true, true]);
  expect((await player.value("GET /wps/poker/tables")).list).toEqual([]);

  const { tongits, myPosition } = (await table.setSeat(player, "leaving")).value;
  expect([tongits.result.rake, myPosition, await player.balance()]).toEqual([
    "0.00",
    null,
    "1000.00",
  ]);
  expect((await player.value("GET /wps/poker/hands")).list).toEqual([]);
  expect((await player.value("GET /wps/poker/hands?kind=tongits")).list).toHaveLength(1);
});

test("terms on which Tongits cannot be played name their field", async () => {
  for (const [field, value] of Object.entries({
    seatCount: 4,
    smallBlind: "11",
    minBuyIn: "199",
  })) {
    const body = { ...POKER_TERMS, ...TERMS, name: "New", [field]: value };
    expect((await staff.call("POST /admin/api/poker/tables", body)).field).toBe(field);
  }
});
