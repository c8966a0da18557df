import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { closeRounds } from "#modules/betting/wagers";
import { HOUR, MINUTE } from "#platform/clock";
import { inTransaction } from "#platform/database/sql";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { booksOf } from "../money/books.ts";
import { limit, limitsOf, logInAgain, publicIdOf, tryDeposit } from "./support.ts";

const site = await siteForSuite();
const { bet } = booksOf(site);

// A Wednesday, at noon in Manila.
beforeEach(() => site.clock.set("2027-03-31T04:00:00Z"));

async function newBettor() {
  const player = await site.newPlayer({ deposit: "10000" });
  return { player, id: await site.memberIdOf(player) };
}

function close({ roundId }, ending) {
  const endings = new Map([[BigInt(roundId), ending]]);
  return inTransaction(site.db, (tx) => closeRounds(site.platform, tx, endings));
}

describe("limits on play", () => {
  test("a bet over the wager limit moves nothing, and says what is left and where to look", async () => {
    const { player } = await newBettor();
    const { value } = await limit(player, "wager", "day", "₱1,000");
    expect(value).toEqual({
      limits: [
        {
          kind: "wager",
          period: "day",
          amount: "1000.00",
          used: "0.00",
          left: "1000.00",
          raise: null,
        },
      ],
    });
    const first = await player.rollDice("800", "first");

    expect(await player.rollDice("200.01")).toMatchObject({
      status: 422,
      message: "This bet would pass your wager limit of ₱1,000.00 a day. You have ₱200.00 left.",
      data: { left: "200.00", link: "/m/saferPlay" },
    });
    expect(await player.balance()).toBe(first.value.sumBalance);
    expect((await player.rollDice("200")).success).toBe(true);
    expect((await player.rollDice("800", "first")).value).toEqual(first.value);
  });

  test("loss is stakes less payouts, and play before the limit was set counts", async () => {
    const { player, id } = await newBettor();
    await bet(id, "400", { payout: "0" });
    await bet(id, "100", { payout: "250" });
    await limit(player, "loss", "week", "300");
    await limit(player, "wager", "day", "600");

    expect(await bet(id, "101", { payout: "0" })).toMatchObject({
      code: "over_loss_limit",
      data: { left: pesos("50"), period: "week" },
    });
  });

  test("an open stake counts as lost, even on a later day, until it ends", async () => {
    const { player, id } = await newBettor();
    await limit(player, "loss", "day", "500");
    const [won, refunded] = [await bet(id, "300"), await bet(id, "200")];
    site.clock.advance(24 * HOUR);
    expect((await bet(id, "1")).code).toBe("over_loss_limit");

    await close(won, { outcome: 1, payout: pesos("250") });
    await close(refunded, "refund");

    expect((await bet(id, "451")).data.left).toBe(pesos("450"));
  });

  test.each([
    ["day", "2027-03-31T15:59:59Z", "2027-03-31T16:00:00Z"],
    ["week", "2027-04-04T15:59:59Z", "2027-04-04T16:00:00Z"],
    ["month", "2027-03-31T15:59:59Z", "2027-03-31T16:00:00Z"],
  ])("a limit for the %s starts again at its midnight in Manila", async (period, last, next) => {
    const { player, id } = await newBettor();
    await limit(player, "wager", period, "100");
    await bet(id, "100", { payout: "0" });

    site.clock.set(last);
    expect((await bet(id, "1", { payout: "0" })).code).toBe("over_wager_limit");
    site.clock.set(next);
    expect((await bet(id, "100", { payout: "0" })).stake).toBe("100.00");
    site.clock.set(last);
    expect((await bet(id, "1", { payout: "0" })).code).toBe("over_wager_limit");
  });

  test("whatever is bet at once, the rounds on record never pass a limit", async () => {
    const bets = fc.array(
      fc.tuple(fc.integer({ min: 1, max: 200 }), fc.constantFrom(0, 1, 2, null)),
      {
        minLength: 30,
        maxLength: 40,
      },
    );
    const property = fc.asyncProperty(bets, async (played) => {
      const { player, id } = await newBettor();
      await limit(player, "loss", "day", "400");
      await limit(player, "wager", "month", "1500");
      await Promise.all(
        played.map(([stake, times]) =>
          bet(id, String(stake), times === null ? {} : { payout: String(stake * times) }),
        ),
      );
      const rounds = await site.db
        .selectFrom("rounds")
        .selectAll()
        .where("memberId", "=", id)
        .orderBy("id")
        .execute();
      let [lost, wagered] = [0n, 0n];
      for (const { stake, payout } of rounds) {
        expect(lost + stake).toBeLessThanOrEqual(pesos("400"));
        [lost, wagered] = [lost + stake - payout, wagered + stake];
      }
      const left = (await limitsOf(player)).map((shown) => pesos(shown.left));
      expect(wagered).toBeLessThanOrEqual(pesos("1500"));
      expect(left).toEqual([pesos("400") - lost, pesos("1500") - wagered]);
    });
    await fc.assert(property, { seed: 5, numRuns: 5 });
  });
});

test("the deposit limit that a player sees counts paid and pending deposits", async () => {
  const player = await site.newPlayer({ deposit: "300" });
  await tryDeposit(player);
  await limit(player, "deposit", "month", "450");

  expect(await limitsOf(player)).toMatchObject([{ used: "400.00", left: "50.00" }]);
});

describe("changing a limit", () => {
  const answer = (player, given) =>
    player.call("POST /wps/member/limits/raise", { kind: "loss", period: "day", answer: given });

  test.each([
    ["raise", "900", [{ amount: "900.00", raise: null }]],
    ["removal", null, []],
  ])("a %s waits 24 hours, and then for a confirmation", async (_, amount, after) => {
    let player = await site.newPlayer();
    await limit(player, "loss", "day", "500");
    await limit(player, "loss", "day", amount);

    site.clock.advance(24 * HOUR - 1);
    player = await logInAgain(site, player);
    expect((await answer(player, "confirm")).message).toBe(
      "This change can be confirmed from 1 Apr 2027, 12:00 PM.",
    );
    site.clock.advance(1);
    expect(await limitsOf(player)).toMatchObject([{ amount: "500.00", raise: { isReady: true } }]);
    expect((await answer(player, "confirm")).value.limits).toMatchObject(after);
  });

  test("lowering is immediate and drops a raise, and a larger raise waits afresh", async () => {
    const player = await site.newPlayer();
    await limit(player, "loss", "day", "500");
    await limit(player, "loss", "day", "600");
    site.clock.advance(10 * MINUTE);
    const { value } = await limit(player, "loss", "day", "9000");
    expect(value.limits[0].raise.readyAt).toBe("2027-04-01T04:10:00.000Z");

    await limit(player, "loss", "day", "200");

    expect(await limitsOf(player)).toMatchObject([{ amount: "200.00", raise: null }]);
    expect((await answer(player, "confirm")).errorCode).toBe("raise_not_found");
    expect((await limit(player, "loss", "day", "1,00")).field).toBe("amount");
  });

  test("staff can set and lower a limit but not raise it, and both are on record", async () => {
    const [player, staff] = [await site.newPlayer(), await newStaff(site, "compliance")];
    const path = `/admin/api/players/${await publicIdOf(player)}`;
    const change = (amount) =>
      staff.call(`PUT ${path}/limits`, {
        kind: "deposit",
        period: "week",
        amount,
        reason: "Asked",
      });

    expect((await change("2,000")).success).toBe(true);
    expect((await change("2000.01")).errorCode).toBe("limit_only_lower");
    expect((await change(null)).status).toBe(400);

    expect(await staff.value(`GET ${path}/protection`)).toMatchObject({
      limits: [{ amount: "2000.00", raise: null }],
      history: [{ detail: "Set a deposit limit of ₱2,000.00 a week", staff: staff.username }],
    });
    const { list } = await staff.value("GET /admin/api/audit");
    expect(list[0]).toMatchObject({ action: "limit.set", reason: "Asked" });
  });
});

describe("the reality check", () => {
  const answer = (player) => player.value("POST /wps/member/realityCheck", { answer: "continue" });

  test("it blocks play after an hour until it is answered, and cannot be answered ahead", async () => {
    const { player, id } = await newBettor();
    for (let turn = 0; turn < 3; turn += 1) {
      await bet(id, "10", { payout: "4" });
      await answer(player);
      site.clock.advance(20 * MINUTE);
    }

    expect((await player.rollDice("10")).errorCode).toBe("reality_check_due");
    const otherLogin = await logInAgain(site, player);
    expect(await otherLogin.value("GET /wps/member/sitting")).toEqual({
      seconds: 3600,
      net: "-18.00",
      isCheckDue: true,
    });
    await answer(player);
    expect((await player.rollDice("10")).success).toBe(true);
  });

  test("the player picks the interval, and a new login after half an hour away starts afresh", async () => {
    const { player } = await newBettor();
    await player.value("PUT /wps/member/saferPlay", { realityMinutes: 15 });
    await player.rollDice("10");
    site.clock.advance(15 * MINUTE);
    expect((await player.rollDice("10")).data.minutes).toBe(15);

    site.clock.advance(15 * MINUTE);
    expect((await (await logInAgain(site, player)).rollDice("10")).success).toBe(true);
  });
});
