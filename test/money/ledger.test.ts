import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { closeHold, openPool, openWallet, placeHold, readWallet } from "#modules/base/ledger";
import { siteForSuite } from "#test/site";
import { booksOf, correction, credit } from "./books.ts";

describe.each(["postgres", "embedded"])("the ledger on %s", async (engine) => {
  const site = await siteForSuite({ engine });
  const { newMember, move, post, balancesOf } = booksOf(site);

  test.each([
    "update entries set amount = 1",
    "delete from entries",
    "truncate entries",
    "update transfers set kind = 'bonus'",
    "delete from transfers",
    "truncate transfers",
  ])("the database refuses to %s", async (statement) => {
    await expect(sql.raw(statement).execute(site.db)).rejects.toMatchObject({
      where: expect.stringContaining("refuse_change"),
    });
  });

  test("the database refuses entries that do not sum to zero", async () => {
    const lone = sql`insert into entries (transfer_id, account, amount) values (1, 'payments', 5)`;
    await expect(lone.execute(site.db)).rejects.toThrow("must sum to zero");
  });

  test.each([
    ["settled", "200.00"],
    ["released", "1000.00"],
  ])("a hold is %s once, however many try", async (state, cash) => {
    const memberId = await newMember("1000");
    const hold = (amount) => ({ reference: `${state} ${amount}`, memberId, amount: pesos(amount) });
    await move([memberId], (books) => placeHold(books, hold("800")));
    expect(await balancesOf(memberId)).toMatchObject({ cash: "200.00", held: "800.00" });
    const tooMuch = await move([memberId], (books) => placeHold(books, hold("200.01")));
    expect(tooMuch).toMatchObject({ code: "insufficient_balance" });

    const close = () => move([memberId], (books) => closeHold(books, `${state} 800`, state));
    const answers = await Promise.all([close(), close(), close()]);

    expect(answers.filter((answer) => answer.code === "hold_closed")).toHaveLength(2);
    expect(await balancesOf(memberId)).toMatchObject({ cash, held: "0.00" });
  });

  test("taking back spent money books a debt, which later credits repay", async () => {
    const memberId = await newMember("100");
    await post([memberId], correction(memberId, pesos("-250")));
    expect(await balancesOf(memberId)).toMatchObject({ cash: "0.00", debt: "-150.00" });
    await post([memberId], credit(memberId, pesos("100")));
    expect(await balancesOf(memberId)).toMatchObject({ cash: "0.00", debt: "-50.00" });
    await post([memberId], credit(memberId, pesos("80")));
    expect(await balancesOf(memberId)).toMatchObject({ cash: "30.00", debt: "0.00" });
  });

  function payIntoPool(memberId, poolId, amount) {
    return move([memberId], async (books) => {
      await books.lockPools([poolId]);
      const lines = [
        { account: "cash", memberId, amount: -pesos(amount) },
        { account: "pool", poolId, amount: pesos(amount) },
      ];
      return books.post({ kind: "stake", reference: "pool", lines });
    });
  }

  test("a pool pays out no more than it holds", async () => {
    const memberId = await newMember("100");
    const poolId = await openPool(site.db, "jackpot", "real");
    await payIntoPool(memberId, poolId, "60");
    expect(await payIntoPool(memberId, poolId, "-60.01")).toMatchObject({ code: "pool_too_small" });
    await payIntoPool(memberId, poolId, "-25");
    expect(await balancesOf(memberId)).toMatchObject({ cash: "65.00" });
  });

  test("trial credits cannot reach a real pool", async () => {
    const memberId = 9_000_000n;
    await openWallet(site.db, memberId, "trial");
    await post([memberId], credit(memberId, pesos("50"), "cash", "trial_credits"));
    const poolId = await openPool(site.db, "jackpot", "real");

    await expect(payIntoPool(memberId, poolId, "10")).rejects.toThrow("must be in one book");
    expect(await readWallet(site.db, memberId)).toMatchObject({ book: "trial", cash: 5_000_000n });
  });

  test("a retry key moves money once, survives a refusal, and fits one request only", async () => {
    const memberId = await newMember("10");
    const key = randomUUID();
    const send = (amount) => post([memberId], credit(memberId, pesos(amount)), key, [amount]);

    expect(await send("-11")).toMatchObject({ code: "insufficient_balance" });
    const [first, second] = await Promise.all([send("5"), send("5")]);
    expect(second).toEqual(first);
    expect(await send("6")).toMatchObject({ code: "retry_key_reused" });
    expect(await balancesOf(memberId)).toMatchObject({ cash: "15.00" });
  });

  test("after all of that, the books balance", async () => {
    expect(await booksOf(site).problems()).toEqual([]);
  });
});
