import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { ownMoneyStakedSince } from "#modules/betting/play";
import { dayOf } from "#platform/calendar";
import { playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { join, publish, rewardsOf } from "../promotions/support.ts";
import { faultsOf, newTable, TERMS, tableCalls, waiterAt } from "./support.ts";

const site = await siteForSuite();
site.clock.set(new Date());
let staff: Awaited<ReturnType<typeof newStaff>>;
beforeEach(async () => {
  staff = await newStaff(site);
});
afterAll(async () => expect(await site.ledgerProblems()).toEqual([]));

const newPlayer = () => site.newPlayer({ deposit: "1000" });
const wait = waiterAt(site);

async function dealTwo() {
  const table = await newTable(site, staff);
  const [aces, kings] = [await newPlayer(), await newPlayer()];
  await table.buyIn(aces, "200");
  await table.buyIn(kings, "300");
  const promised = (await table.look(aces)).nextDeckHash;
  await wait(table, aces);
  return { ...table, aces, kings, promised };
}

describe("a cash table", () => {
  test("an all-in pays the winner less the rake, which is each player's valid bet and the site's revenue", async () => {
    const { aces, kings, move, setSeat, promised, terms } = await dealTwo();
    await move(kings, "raise", "₱300");
    const { hand, seats } = (await move(aces, "call")).value;
    expect(hand.result).toMatchObject({
      rake: "20.00",
      shares: [{ net: "180.00" }, { net: "-200.00" }],
    });
    expect(seats.map((seat) => seat.chips)).toEqual(["380.00", "100.00"]);
    expect(await site.ledgerProblems()).toEqual([]);

    const record = await kings.value(`GET /wps/poker/hand?handId=${hand.id}`);
    expect(faultsOf({ ...record.proof, deckHash: promised })).toEqual([]);
    expect(record.openings).toHaveLength(9);

    for (const player of [aces, kings, aces]) await setSeat(player, "leaving");
    expect([await aces.balance(), await kings.balance()]).toEqual(["1180.00", "800.00"]);
    await site.platform.outbox.drain();
    expect((await kings.value("GET /wps/member/vip")).validBets).toBe("10.00");
    expect(await ownMoneyStakedSince(site.db, await site.memberIdOf(kings), new Date(0))).toBe(
      20_000_000n,
    );
    const day = dayOf(site.clock.now(), "Asia/Manila");
    const { byTable } = await staff.value(`GET /admin/api/reports/rake?from=${day}&to=${day}`);
    expect(byTable).toEqual([{ label: terms.name, hands: 1, pots: "400.00", rake: "20.00" }]);
    const statement = await staff.value(
      `GET /admin/api/reports/statement?month=${day.slice(0, 7)}`,
    );
    expect(statement.byType).toMatchObject([{ key: "PVP", grossRevenue: "20.00" }]);
  });

  test("a folded hand stays secret from the other player, a watcher and staff", async () => {
    const { aces, kings, move, look, deck } = await dealTwo();
    const { hand } = (await move(kings, "fold")).value;
    const watcher = await site.newPlayer();
    const sent = JSON.stringify([
      await look(aces),
      await look(watcher),
      await aces.value(`GET /wps/poker/hand?handId=${hand.id}`),
      await aces.value("GET /wps/poker/hands"),
      await staff.value(`GET /admin/api/poker/hands/${hand.id}`),
      await site.db.selectFrom("pokerHands").select(["sealedDeck", "setup", "result"]).execute(),
    ]);
    const leaked = deck.filter(
      ({ card, salt }) => sent.includes(`"${card}"`) || sent.includes(salt),
    );
    expect(leaked.map(({ card }) => card)).toEqual(["AS", "AH"]);
    expect((await watcher.call(`GET /wps/poker/hand?handId=${hand.id}`)).status).toBe(404);
  });

  test("wrong moves are refused with the reason, and a move sent twice is played once", async () => {
    const { aces, kings, move, look, tableId } = await dealTwo();
    expect((await move(aces, "check")).errorCode).toBe("poker_out_of_turn");
    expect((await move(await site.newPlayer(), "call")).errorCode).toBe("poker_not_seated");
    expect((await move(kings, "check")).errorCode).toBe("poker_not_allowed");
    expect((await move(kings, "raise", "19.99")).message).toBe("Raise to at least ₱20.00.");
    expect((await move(kings, "raise", "301")).message).toBe("You can raise to at most ₱300.00.");
    expect((await move(kings, "raise", "20.005")).field).toBe("to");

    const order = { tableId, handId: (await look(kings)).hand.id, step: 0, kind: "call" };
    await Promise.all([1, 2].map(() => kings.value("POST /wps/poker/move", order)));
    expect((await look(kings)).hand).toMatchObject({ step: 1, pot: "20.00" });
    const late = await aces.call("POST /wps/poker/move", { ...order, kind: "check" });
    expect(late.errorCode).toBe("poker_move_too_late");
  });

  test("a player who runs out of time folds, sits out, and is cashed out after ten minutes", async () => {
    const table = await dealTwo();
    const { seats } = await wait(table, table.aces);
    expect(seats[1]).toMatchObject({ status: "sittingOut", chips: "295.00" });
    site.clock.advance(600_000);
    expect((await table.look(table.aces)).seats).toEqual([]);
    expect(await table.kings.balance()).toBe("995.00");
  });

  test("a turn that ran out while the site was down starts again", async () => {
    const { kings, look } = await dealTwo();
    site.clock.advance(300_000);
    expect((await look(kings)).choices.toCall).toBe("5.00");
  });

  test("a top-up waits for the next hand, a newcomer posts, and leaving in a hand folds it", async () => {
    const table = await dealTwo();
    const { aces, kings, buyIn, move, setSeat } = table;
    const late = await newPlayer();
    await buyIn(late, "100");
    await kings.deposit("100");
    expect((await buyIn(kings, "701")).message).toBe(
      "You can bring at most ₱700.00 more to this table.",
    );
    expect((await buyIn(kings, "100")).value.choices.raise.max).toBe("300.00");
    await move(kings, "fold");

    const { hand } = await wait(table, aces);
    expect(hand.players.map(({ position, bet }) => [position, bet])).toEqual([
      [0, "5.00"],
      [1, "10.00"],
      [2, "10.00"],
    ]);
    await setSeat(kings, "leaving");
    expect(await kings.balance()).toBe("700.00");
    await move(late, "raise", "40");
    await move(aces, "fold");
    expect(await kings.balance()).toBe("1085.00");
  });

  test("an excluded player finishes the hand, and then stands up with the winnings", async () => {
    const { aces, kings, move, buyIn } = await dealTwo();
    await aces.value("POST /wps/member/exclusion", { months: 6 });
    await move(kings, "raise", "200");
    expect((await move(aces, "call")).value.myPosition).toBeNull();
    expect(await aces.balance()).toBe("1180.00");
    expect((await buyIn(aces, "100")).errorCode).toBe("self_excluded");
  });

  test("a reality check sits a player out until it is answered", async () => {
    const table = await dealTwo();
    const { aces, kings, move, setSeat } = table;
    await site.db
      .updateTable("safeguards")
      .set({ realityCheckedAt: new Date(site.clock.now().getTime() - 3_600_000) })
      .where("memberId", "=", await site.memberIdOf(aces))
      .execute();
    await move(kings, "fold");
    expect((await wait(table, aces)).hand).toBeNull();
    expect((await setSeat(aces, "playing")).errorCode).toBe("reality_check_due");
    await aces.value("POST /wps/member/realityCheck", { answer: "continue" });
    await setSeat(aces, "playing");
    expect((await wait(table, aces)).hand.result).toBeNull();
  });

  test("maintenance voids a hand that it interrupts", async () => {
    const { aces, kings, move, tableId } = await dealTwo();
    const { dueAt, hand } = (await move(kings, "raise", "50")).value;
    const setMaintenance = async (on: boolean) => {
      const { value, version } = await staff.value("GET /admin/api/settings/maintenance");
      await staff.value("PUT /admin/api/settings/maintenance", {
        value: { ...value, on },
        version,
      });
    };
    await setMaintenance(true);
    site.clock.set(dueAt);
    await expect
      .poll(async () => (await staff.call(`GET /admin/api/poker/hands/${hand.id}`)).value?.isVoid)
      .toBe(true);
    await setMaintenance(false);
    const { seats } = await tableCalls(tableId).look(aces);
    expect(seats.map((seat) => seat.chips)).toEqual(["200.00", "300.00"]);
  });

  test("when the big blind leaves a table of four, the next small blind is dead and nobody posts twice", async () => {
    const table = await newTable(site, staff);
    const players = [await newPlayer(), await newPlayer(), await newPlayer(), await newPlayer()];
    for (const player of players) await table.buyIn(player, "200");
    const watcher = players[1];

    async function foldAHand() {
      let { hand } = await wait(table, watcher);
      const seatOf = (place: number) => hand.players[place].position;
      const blinds = hand.deeds.map(({ kind, player }) => `${kind} ${seatOf(player)}`);
      while (hand.turn !== null) {
        await table.move(players[seatOf(hand.turn)], "fold");
        ({ hand } = await table.look(watcher));
      }
      return [...blinds, `last ${hand.players.at(-1).position}`].join(", ");
    }

    expect(await foldAHand()).toBe("smallBlind 3, bigBlind 0, last 2");
    await table.setSeat(players[0], "leaving");
    expect([await foldAHand(), await foldAHand(), await foldAHand()]).toEqual([
      "bigBlind 1, last 3",
      "smallBlind 1, bigBlind 2, last 3",
      "smallBlind 2, bigBlind 3, last 1",
    ]);
    for (const player of players.slice(1)) await table.setSeat(player, "leaving");
  });
});

test("a hand that was stored with no seeds finishes in place order, and verifies", async () => {
  const { aces, kings, move, tableId } = await dealTwo();
  const hands = site.db.updateTable("pokerHands").where("tableId", "=", BigInt(tableId));
  await hands.set({ seeds: "[]" }).execute();
  const { hand } = (await move(kings, "fold")).value;
  const { proof } = await aces.value(`GET /wps/poker/hand?handId=${hand.id}`);
  expect(proof).toMatchObject({ seeds: [null, null], play: { holeCards: [["AS", "AH"], null] } });
  expect(faultsOf(proof)).toEqual([]);
});

describe("buying in", () => {
  test("counts as lost until the player stands up, is taken once, and is refunded if no hand was played", async () => {
    const { buyIn, setSeat } = await newTable(site, staff);
    const player = await newPlayer();
    await player.value("PUT /wps/member/limits", { kind: "loss", period: "day", amount: "200" });
    expect((await buyIn(player, "99")).message).toBe("Bring at least ₱100.00 to this table.");
    expect((await buyIn(player, "201")).errorCode).toBe("over_loss_limit");
    await Promise.all([1, 2].map(() => buyIn(player, "200", { "idempotency-key": "once" })));
    expect(await player.balance()).toBe("800.00");
    expect((await player.rollDice("1")).errorCode).toBe("over_loss_limit");
    await setSeat(player, "leaving");
    expect(await player.balance()).toBe("1000.00");
    expect(await ownMoneyStakedSince(site.db, await site.memberIdOf(player), new Date(0))).toBe(0n);
    expect((await player.rollDice("1")).success).toBe(true);
  });

  test("seats no more than the table holds when all arrive at once", async () => {
    const { buyIn } = await newTable(site, staff, { seatCount: 2 });
    const players = await Promise.all([1, 2, 3].map(newPlayer));
    const replies = await Promise.all(players.map((player) => buyIn(player, "100")));
    expect(replies.flatMap((reply) => reply.errorCode ?? [])).toEqual(["poker_table_full"]);
  });

  test("takes no bonus money, and so is not held to a bonus's maximum stake", async () => {
    const { buyIn } = await newTable(site, staff);
    const player = await site.newPlayer({ deposit: "150" });
    const gift = { trigger: "join", reward: "amount", amount: "100", maxStake: "20" };
    await join(player, await publish(staff, gift));
    expect(await rewardsOf(site, player)).toMatchObject([{ status: "process" }]);
    expect(await buyIn(player, "200")).toMatchObject({
      field: "amount",
      message: "Bonus money cannot be used in poker. You have ₱150.00 in cash.",
    });
    expect((await buyIn(player, "150")).success).toBe(true);
  });

  test("accounts that turn out to share an ID are parted before the next deal, and stay apart", async () => {
    const table = await dealTwo();
    const { aces, kings, move, buyIn } = table;
    const ids = [await site.memberIdOf(aces), await site.memberIdOf(kings)];
    await site.db
      .updateTable("members")
      .set({ idNumberHash: "same" })
      .where("id", "in", ids)
      .execute();
    await move(kings, "fold");
    expect(await wait(table, aces)).toMatchObject({ hand: null, seats: [{ position: 0 }] });
    expect(await kings.balance()).toBe("995.00");
    expect((await buyIn(kings, "100")).errorCode).toBe("poker_linked_account");
  });
});

describe("practice", () => {
  async function practise(player) {
    const table = tableCalls((await player.value("POST /wps/poker/practice")).tableId);
    await table.buyIn(player, "200");
    let view = await wait(table, player);
    expect(view.seats.map((seat) => seat.isBot)).toEqual([false, true, true, true, true, true]);
    while (!view.hand.result) {
      const kind = view.choices?.toCall === "0.00" ? "check" : "call";
      view = view.choices ? (await table.move(player, kind)).value : await wait(table, player);
    }
    await table.setSeat(player, "leaving");
    return { ...table, net: Number(view.seats[0].chips) - 200 };
  }

  test("a real member plays the bots on free credits, at a table that nobody else can open", async () => {
    const player = await newPlayer();
    const { buyIn, tableId } = await practise(player);
    expect(await player.balance()).toBe("1000.00");
    expect((await buyIn(await newPlayer(), "100")).status).toBe(404);
    expect((await staff.value(`GET /admin/api/poker/hands?tableId=${tableId}`)).list).toEqual([]);
  });

  test("a trial user plays them on the trial wallet, and cannot sit at a cash table", async () => {
    const { trialKey } = await site.visitor.value("POST /wps/member/trial");
    const player = playerOf(
      site.url,
      await site.visitor.value("POST /wps/session/login/freeplay", { trialKey }),
    );
    const { net } = await practise(player);
    expect(Number(await player.balance())).toBeCloseTo(2_000 + net, 2);
    const { buyIn } = await newTable(site, staff);
    expect((await buyIn(player, "100")).errorCode).toBe("poker_needs_real_account");
  });
});

describe("staff", () => {
  test("impossible terms name their field", async () => {
    const { terms } = await newTable(site, staff);
    const wrong = {
      name: terms.name.toUpperCase(),
      bigBlind: "4",
      minBuyIn: "99",
      maxBuyIn: "50",
      rakeCap: "1,00",
      rakePercent: 11,
    };
    for (const [field, value] of Object.entries(wrong)) {
      const body = { ...TERMS, name: "New", [field]: value };
      expect((await staff.call("POST /admin/api/poker/tables", body)).field).toBe(field);
    }
  });

  test("cannot change the rake under seated players, and closing cashes them out after the hand", async () => {
    const { aces, kings, move, buyIn, tableId, terms } = await dealTwo();
    const change = (changes) =>
      staff.call(`PUT /admin/api/poker/tables/${tableId}`, { ...terms, version: 0, ...changes });
    expect((await change({ rakePercent: 10 })).errorCode).toBe("poker_table_in_use");
    await change({ isOpen: false });
    await move(kings, "fold");
    expect([await aces.balance(), await kings.balance()]).toEqual(["1005.00", "995.00"]);
    expect((await buyIn(aces, "100")).errorCode).toBe("poker_table_closed");
    expect((await change({ rakePercent: 10, version: 1 })).success).toBe(true);
  });

  test("the ledger check notices a seat whose chips no hand explains", async () => {
    const { tableId } = await dealTwo();
    const seat = site.db
      .updateTable("pokerSeats")
      .where((where) => where.and({ tableId: BigInt(tableId), position: 0 }));
    await seat.set({ net: 100_000n }).execute();
    expect(await site.ledgerProblems()).toEqual([
      expect.stringContaining("is 200.00 but should be 201.00"),
    ]);
    await seat.set({ net: 0n }).execute();
  });
});
