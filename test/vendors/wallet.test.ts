import fc from "fast-check";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import { pesos } from "#maths/money";
import { maintenanceSettings, saveSettings } from "#modules/base/settings";
import { createClient } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { booksOf, credit } from "../money/books.ts";
import { atVendor, fakeHub88, hubSignature, listed, postToWallet } from "./fake-hub88.ts";

const HOUR = 3_600_000;
const hub = await fakeHub88([listed("alpha"), listed("beta")]);
const site = await siteForSuite({ env: hub.env });
const launch = (deposit?) => atVendor(site, hub, deposit);
const summary = (rounds) =>
  rounds.map(({ status, stake, payout }) => `${status} ${stake} ${payout}`);

/** Gives the balance after each call. A bet's id is one letter, with which its wins' ids begin. */
function secondBooks(amounts: Record<string, number>) {
  const [standing, undone] = [new Set<string>(), new Set<string>()];
  return (id: string, isRollback: boolean) => {
    if (isRollback) {
      undone.add(id);
      standing.delete(id);
    } else if (!undone.has(id) && (id.length === 1 || standing.has(id[0]))) {
      standing.add(id);
    }
    return [...standing].reduce((total, name) => total + amounts[name], 1_000);
  };
}

afterEach(async () => expect(await site.ledgerProblems()).toEqual([]));

describe("signatures and shapes", () => {
  test("a reply repeats the user and the request, and gives the balance in 1/100,000", async () => {
    const { send, user } = await launch("123.45");
    expect(await send("user/balance", { request_uuid: "r1", added_later: 1 })).toEqual({
      user,
      request_uuid: "r1",
      status: "RS_OK",
      currency: "PHP",
      balance: 12_345_000,
    });
    expect(await send("user/info")).toMatchObject({ user, status: "RS_OK", country: "PH" });
    expect((await send("user/info", { user: "nobody" })).status).toBe("RS_ERROR_UNKNOWN");
  });

  test("the signature covers the bytes as sent, and a bad one moves nothing", async () => {
    const { fieldsOf, player } = await launch();
    const fields = fieldsOf({ transaction_uuid: "signed", amount: 100_000, bet: "ñ" });
    const spaced = JSON.stringify(fields, null, 2);
    for (const signature of ["", "!", hubSignature(JSON.stringify(fields))]) {
      const reply = await postToWallet(site, "hub88/transaction/bet", spaced, signature);
      expect(reply).toEqual({
        user: fields.user,
        request_uuid: fields.request_uuid,
        status: "RS_ERROR_INVALID_SIGNATURE",
      });
    }
    const elsewhere = await postToWallet(site, "sandbox/transaction/bet", spaced);
    expect(elsewhere.status).toBe("RS_ERROR_INVALID_SIGNATURE");
    expect(await player.balance()).toBe("1000.00");
    expect((await postToWallet(site, "hub88/transaction/bet", spaced)).balance).toBe(99_900_000);
  });

  test("each fault of a bet has its own status", async () => {
    const { bet, player } = await launch();
    const other = await launch();
    const faults = [
      [{ amount: undefined }, "WRONG_SYNTAX"],
      [{ amount: "100" }, "WRONG_TYPES"],
      [{ amount: -1 }, "WRONG_TYPES"],
      [{ amount: 1.5 }, "WRONG_TYPES"],
      [{ amount: 2 ** 53 }, "WRONG_TYPES"],
      [{ token: player.session.token }, "INVALID_TOKEN"],
      [{ token: other.token }, "INVALID_TOKEN"],
      [{ currency: "USD" }, "WRONG_CURRENCY 1000"],
      [{ game_code: "dice" }, "INVALID_GAME 1000"],
      [{ amount: 100_000_001 }, "NOT_ENOUGH_MONEY 1000"],
    ];
    for (const [fault, status] of faults) expect(await bet("b", 10, fault)).toBe(status);
    expect((await postToWallet(site, "hub88/transaction/bet", "{")).status).toBe(
      "RS_ERROR_WRONG_SYNTAX",
    );
    expect(await bet("b", 10, { game_code: "beta" })).toBe("OK 990");
  });

  test("a vendor's token is stored hashed, and opens no member route", async () => {
    const { token } = await launch();
    const stored = await site.db.selectFrom("vendorSessions").selectAll().execute();
    expect(stored.map((row) => Object.values(row).join()).join()).not.toContain(token);
    expect((await createClient(site.url, token).call("GET /wps/wallets/gcs")).status).toBe(401);
  });
});

describe("repeats and order", () => {
  test("a repeated call moves money once, and answers with the current balance", async () => {
    const { bet, win, rounds } = await launch();
    const eight = (send) => Promise.all(Array.from({ length: 8 }, send));
    expect(new Set(await eight(() => bet("b", 100)))).toEqual(new Set(["OK 900"]));
    expect(new Set(await eight(() => win("w", "b", 250)))).toEqual(new Set(["OK 1150"]));
    expect(await bet("b", 100)).toBe("OK 1150");
    expect(summary(await rounds())).toEqual(["settled 100.00 250.00"]);
  });

  test("a known id with other facts, or on another path, is a duplicate", async () => {
    const { bet, win, rollback, user } = await launch();
    await bet("b", 100, { round: "r" });
    for (const change of [
      { amount: 5 },
      { currency: "USD" },
      { round: "x" },
      { game_code: "beta" },
    ]) {
      expect(await bet("b", 100, { round: "r", ...change })).toBe("DUPLICATE_TRANSACTION 900");
    }
    expect(await win("b", "b", 100)).toBe("DUPLICATE_TRANSACTION 900");
    expect(await rollback("b", "b")).toBe("DUPLICATE_TRANSACTION 900");
    const other = await launch();
    expect(await other.bet("", 100, { round: "r", transaction_uuid: `${user}b` })).toBe(
      "DUPLICATE_TRANSACTION 1000",
    );
    const theirBet = { reference_transaction_uuid: `${user}b` };
    expect(await other.win("w", "", 5, theirBet)).toBe("TRANSACTION_DOES_NOT_EXIST 1000");
    expect(await other.rollback("x", "", theirBet)).toBe("TRANSACTION_DOES_NOT_EXIST 1000");
  });

  test("a win before its bet pays nothing, and is paid when it is sent again after", async () => {
    const { bet, win } = await launch();
    expect(await win("w", "b", 50)).toBe("TRANSACTION_DOES_NOT_EXIST 1000");
    expect([await bet("b", 10), await win("w", "b", 50)]).toEqual(["OK 990", "OK 1040"]);
  });

  test("a bet or a win that arrives after its own rollback is refused", async () => {
    const { bet, win, rollback } = await launch();
    expect([await rollback("x", "b"), await bet("b", 10)]).toEqual(["OK 1000", "UNKNOWN 1000"]);
    await bet("c", 10);
    expect([await rollback("y", "w"), await win("w", "c", 50)]).toEqual(["OK 990", "UNKNOWN 990"]);
  });

  test("a bet is refunded once, and can then neither win nor be taken again", async () => {
    const { bet, win, rollback } = await launch();
    await bet("b", 100);
    expect([await rollback("x", "b"), await rollback("y", "b")]).toEqual(["OK 1000", "OK 1000"]);
    expect(await win("w", "b", 50)).toBe("TRANSACTION_DOES_NOT_EXIST 1000");
    expect(await bet("b", 100)).toBe("OK 1000");
  });

  test("a bet takes a win of nothing and several wins, and closing a round ends its other bets", async () => {
    const { bet, win, rounds } = await launch();
    for (const id of ["a", "b"]) await bet(id, 10, { round: "r" });
    await win("w1", "a", 0, { round: "r" });
    expect(await win("w2", "a", 30, { round: "r", round_closed: true })).toBe("OK 1010");
    await bet("c", 5, { round: "s" });
    expect(await bet("d", 5, { round: "s", round_closed: true })).toBe("OK 1000");
    expect(summary(await rounds())).toEqual([
      "settled 10.00 0.00",
      "settled 10.00 0.00",
      "settled 0.00 30.00",
      "settled 5.00 0.00",
      "settled 5.00 0.00",
    ]);
  });

  test("a rolled-back win that was spent becomes a debt", async () => {
    const { bet, win, rollback, player } = await launch("100");
    await bet("b", 100);
    await win("w", "b", 500);
    await bet("c", 450, { round_closed: true });
    expect(await rollback("x", "w")).toBe("OK 0");
    expect((await player.value("GET /wps/wallets/gcs")).debt).toMatch(/^-?450\.00$/);
  });

  test("a free bet takes nothing, pays its win, and refunds nothing", async () => {
    const { bet, win, rollback } = await launch();
    expect(await bet("b", 5_000, { is_free: true })).toBe("OK 1000");
    expect([await win("w", "b", 7), await rollback("x", "b")]).toEqual(["OK 1007", "OK 1007"]);
  });

  test("a second win on a bonus stake is bonus money too", async () => {
    const { bet, win, player } = await launch("100");
    const memberId = await site.memberIdOf(player);
    const gift = { ...credit(memberId, pesos("100"), "bonus", "bonuses"), kind: "bonus" };
    await booksOf(site).post([memberId], gift);
    await bet("b", 200);
    await win("w1", "b", 20);
    await win("w2", "b", 60);
    expect(await player.value("GET /wps/wallets/gcs")).toMatchObject({
      cash: "40.00",
      bonus: "40.00",
    });
  });

  test("a game between players takes only cash, and its valid bet is what was won or lost", async () => {
    const { bet, win, player } = await launch("100");
    const memberId = await site.memberIdOf(player);
    const gift = { ...credit(memberId, pesos("100"), "bonus", "bonuses"), kind: "bonus" };
    await booksOf(site).post([memberId], gift);
    const game = site.db.updateTable("games").where("gameId", "=", "hub88-alpha");
    await game.set({ gameType: "PVP" }).execute();
    onTestFinished(() => game.set({ gameType: "RNG" }).execute());
    expect(await bet("a", 101)).toMatch(/^NOT_ENOUGH_MONEY/);
    await bet("b", 100);
    await win("w", "b", 70, { round_closed: true });
    await site.platform.outbox.drain();
    expect((await player.value("GET /wps/member/vip")).validBets).toBe("30.00");
  });

  test("in any order, the balance is the wins that stand less the bets that stand", async () => {
    const amounts = { a: -10, b: -20, a1: 7, a2: 50, b1: 0, b2: 3 };
    const call = fc.record({
      id: fc.constantFrom("a", "b", ...Object.keys(amounts)),
      isRollback: fc.constantFrom(false, false, true),
      round_closed: fc.boolean(),
    });
    const calls = fc.array(call, { minLength: 14, maxLength: 14 });
    const property = fc.asyncProperty(calls, async (sequence) => {
      const { bet, win, rollback } = await launch();
      const expectedAfter = secondBooks(amounts);
      const pay = (id, more) =>
        id.length === 1 ? bet(id, -amounts[id], more) : win(id, id[0], amounts[id], more);
      for (const [place, { id, isRollback, round_closed }] of sequence.entries()) {
        const more = { round: "r", round_closed };
        const answer = await (isRollback ? rollback(`x${place}`, id, more) : pay(id, more));
        expect(answer.split(" ")[1]).toBe(String(expectedAfter(id, isRollback)));
      }
    });
    await fc.assert(property, { numRuns: 12, seed: 88 });
  });
});

async function playForAnHour({ bet }) {
  for (let turn = 0; turn < 4; turn += 1) {
    await bet(`turn${turn}`, 0, { is_free: true });
    site.clock.advance(HOUR / 4);
  }
}

async function withdrawAlpha() {
  const alpha = site.db.updateTable("games").where("gameId", "=", "hub88-alpha");
  await alpha.set({ enabled: false }).execute();
  onTestFinished(async () => void (await alpha.set({ enabled: true }).execute()));
}

describe("who may bet", () => {
  test("a token ends with its login, but wins, rollbacks and promotions go on", async () => {
    const { bet, win, rollback, send, player } = await launch();
    for (const id of ["a", "b"]) await bet(id, 10);
    await player.value("DELETE /wps/session/logout");
    expect((await send("user/balance")).status).toBe("RS_ERROR_TOKEN_EXPIRED");
    expect([await bet("c", 10), await bet("a", 10)]).toEqual(["TOKEN_EXPIRED 980", "OK 980"]);
    expect([await win("w", "a", 50), await rollback("x", "b")]).toEqual(["OK 1030", "OK 1040"]);
    expect(await bet("p", 10, { is_supplier_promo: true })).toBe("OK 1030");
  });

  test.each([
    ["excluded", ({ player }) => player.value("POST /wps/member/exclusion", { months: 6 })],
    [
      "locked",
      async ({ user }) => {
        const lock = { restriction: "lock", reason: "Under review" };
        await (await newStaff(site)).value(`POST /admin/api/players/${user}/restrictions`, lock);
      },
    ],
    ["due a reality check", playForAnHour],
    ["in a withdrawn game", withdrawAlpha],
  ])("a prize is paid to a player who is %s, and a stake is not taken", async (_, arrange) => {
    const vendor = await launch();
    await arrange(vendor);
    const promotion = { is_supplier_promo: true };
    expect(await vendor.bet("staked", 10, promotion)).not.toMatch(/^OK/);
    expect(await vendor.bet("prize", 0, promotion)).toBe("OK 1000");
    expect(await vendor.win("w", "prize", 50, promotion)).toBe("OK 1050");
  });

  test("an excluded player cannot bet or launch, and is still paid", async () => {
    const { bet, win, player } = await launch();
    await bet("b", 10);
    await player.value("POST /wps/member/exclusion", { months: 6 });
    expect([await bet("c", 10), await win("w", "b", 50)]).toEqual(["USER_DISABLED 990", "OK 1040"]);
    const again = await player.call("GET /wps/game/launchGame?gameId=hub88-alpha");
    expect(again.errorCode).toBe("self_excluded");
  });

  test("a locked player cannot bet, and is still paid", async () => {
    const { bet, win, user } = await launch();
    await bet("b", 10);
    const staff = await newStaff(site);
    const lock = { restriction: "lock", reason: "Under review" };
    await staff.value(`POST /admin/api/players/${user}/restrictions`, lock);
    expect([await bet("c", 10), await win("w", "b", 50)]).toEqual(["USER_DISABLED 990", "OK 1040"]);
  });

  test("an open stake counts against the player's loss limit", async () => {
    const { bet, player } = await launch();
    await player.value("PUT /wps/member/limits", { kind: "loss", period: "day", amount: "100" });
    expect([await bet("a", 60), await bet("b", 60)]).toEqual(["OK 940", "LIMIT_REACHED 940"]);
  });

  test("bets keep a login open until the reality check is due, and a token lasts 12 hours", async () => {
    const { bet, player } = await launch();
    for (const id of ["a", "b", "c"]) {
      expect(await bet(id, 1)).toMatch(/^OK/);
      site.clock.advance(HOUR / 3);
    }
    expect(await bet("d", 1)).toBe("LIMIT_REACHED 997");
    await player.value("POST /wps/member/realityCheck", { answer: "continue" });
    expect(await bet("d", 1)).toBe("OK 996");
    site.clock.advance(12 * HOUR);
    expect(await bet("e", 1)).toBe("TOKEN_EXPIRED 996");
  });

  test("the wallet answers during maintenance", async () => {
    const { bet, win } = await launch();
    await saveSettings(site.platform, maintenanceSettings, { on: true });
    expect((await site.visitor.call("GET /wps/relay/games")).status).toBe(423);
    expect([await bet("b", 10), await win("w", "b", 50)]).toEqual(["OK 990", "OK 1040"]);
  });
});
