import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { closeRounds } from "#modules/betting/wagers";
import { inTransaction } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import { siteForSuite } from "#test/site";
import { booksOf, credit } from "./books.ts";

describe.each(["postgres", "embedded"])("wagers on %s", async (engine) => {
  const site = await siteForSuite({ engine, env: { LOG_LEVEL: "silent" } });
  const { newMember, post, bet, balancesOf } = booksOf(site);

  function close({ roundId }, ending) {
    const endings = new Map([[BigInt(roundId), ending]]);
    return inTransaction(site.db, (tx) => closeRounds(site.platform, tx, endings));
  }

  test("cash is staked before bonus money, and a win is split the same way", async () => {
    const memberId = await newMember("30");
    await post([memberId], credit(memberId, pesos("100"), "bonus", "bonuses"));

    await bet(memberId, "40", { payout: "80" });

    expect(await balancesOf(memberId)).toMatchObject({ cash: "60.00", bonus: "110.00" });
  });

  test.each([
    ["won", { outcome: 1, payout: pesos("90") }, "150.00"],
    ["lost", { outcome: 0, payout: 0n }, "60.00"],
    ["refunded", "refund", "100.00"],
  ])("an open bet that is %s closes exactly once", async (_, ending, cash) => {
    const memberId = await newMember("100");
    const receipt = await bet(memberId, "40");
    expect(receipt.sumBalance).toBe("60.00");

    const closed = await Promise.all([1, 2, 3, 4].map(() => close(receipt, ending)));

    expect(closed.flat()).toHaveLength(1);
    expect(await close(receipt, "refund")).toEqual([]);
    expect(await balancesOf(memberId)).toMatchObject({ cash });
  });

  test("a bet that the database rejects fails alone in its batch", async () => {
    const memberId = await newMember("100");
    const unstorable = { mathsVersion: 99_999, seedPairId: null, nonce: 1 };
    const bets = [undefined, undefined, unstorable, undefined, undefined].map((fairness) =>
      bet(memberId, "10", { payout: "0", fairness }),
    );

    const answers = await Promise.allSettled(bets);

    const failed = answers.map((answer) => answer.status === "rejected");
    expect(failed).toEqual([false, false, true, false, false]);
    expect(await balancesOf(memberId)).toMatchObject({ cash: "60.00" });
  });

  test("the database lets no nonce be played twice, in one batch or in two", async () => {
    const memberId = await newMember("100");
    const pair = site.db
      .selectFrom("seedPairs")
      .select(["id", "nonce"])
      .where("memberId", "=", memberId)
      .where("state", "=", "active");
    const { id: seedPairId } = await pair.executeTakeFirstOrThrow();
    const play = async (nonces) => {
      const bets = nonces.map((nonce) =>
        bet(memberId, "10", { payout: "0", fairness: { mathsVersion: 1, seedPairId, nonce } }),
      );
      return (await Promise.allSettled(bets)).map(({ status }) => status === "fulfilled");
    };

    expect(await play([1, 1, 2])).toEqual([true, false, true]);
    expect(await play([2, 1, 3])).toEqual([false, false, true]);
    expect((await pair.executeTakeFirstOrThrow()).nonce).toBe(3);
    expect(await balancesOf(memberId)).toMatchObject({ cash: "70.00" });
  });

  test("daily totals count each settled round once, on its day in Manila", async () => {
    const memberId = await newMember("100");
    site.clock.set("2031-03-01T15:59:59Z");
    await Promise.all([bet(memberId, "10", { payout: "25" }), bet(memberId, "5", { payout: "0" })]);
    const [settledLater, refunded] = await Promise.all([bet(memberId, "7"), bet(memberId, "9")]);
    site.clock.advance(1_000);
    await close(settledLater, { outcome: 1, payout: pesos("14") });
    await close(refunded, "refund");

    await Promise.all([site.platform.outbox.drain(), site.platform.outbox.drain()]);

    const { rows } = await sql`
      select day::text, rounds, stakes, payouts from daily_play
      where member_id = ${memberId} order by day`.execute(site.db);
    expect(rows).toEqual([
      { day: "2031-03-01", rounds: 2n, stakes: 1_500_000n, payouts: 2_500_000n },
      { day: "2031-03-02", rounds: 1n, stakes: 700_000n, payouts: 1_400_000n },
    ]);
  });

  test("an event that fails holds up no other, and is delivered later", async () => {
    let isBroken = true;
    const delivered = [];
    site.platform.outbox.consume("test.happened", async (_, payloads) => {
      if (isBroken && payloads.includes("first")) throw new Error("Not now");
      delivered.push(...payloads);
    });
    await inTransaction(site.db, async (tx) => {
      for (const payload of ["first", "second"]) await publish(tx, "test.happened", payload);
    });

    await expect.poll(() => delivered).toEqual(["second"]);
    isBroken = false;
    await expect.poll(() => delivered).toEqual(["second", "first"]);
  });

  test("after all of that, the books balance", async () => {
    expect(await booksOf(site).problems()).toEqual([]);
  });
});
