import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { closeHold, placeHold, readWallet } from "#modules/base/ledger";
import { closeRounds } from "#modules/betting/wagers";
import { inTransaction } from "#platform/database/sql";
import { siteForSuite } from "#test/site";
import { booksOf, correction, credit } from "./books.ts";

const seed = Number(process.env.SEED ?? 20_260_101);
const operation = fc.record({
  kind: fc.constantFrom("deposit", "chargeback", "gift", "bet", "openBet", "withdraw"),
  member: fc.nat(3),
  other: fc.nat(3),
  amount: fc.integer({ min: 1, max: 300 }),
  succeeds: fc.boolean(),
});

describe.each(["postgres", "embedded"])("on %s", async (engine) => {
  const site = await siteForSuite({ engine });
  const { newMember, move, post, bet } = booksOf(site);
  const units = (amount) => pesos(String(amount));

  /** Sends a request twice at once with one key, and gives its answer if either was accepted. */
  async function twice(send) {
    const key = randomUUID();
    const answers = await Promise.all([send(key), send(key)]);
    const refusals = answers.filter((answer) => answer.code);
    for (const { code } of refusals) expect(code).toBe("insufficient_balance");
    if (refusals.length === 0) expect(answers[1]).toEqual(answers[0]);
    return answers.find((answer) => !answer.code);
  }

  // Each gives the model's view: what it did to the member's worth, in whole pesos.
  const operations = {
    async deposit({ id, amount }) {
      await twice((key) => post([id], credit(id, units(amount)), key));
      return amount;
    },
    async chargeback({ id, amount }) {
      await twice((key) => post([id], correction(id, units(-amount)), key));
      return -amount;
    },
    async gift({ id, otherId, amount, worth }) {
      const lines = [
        { account: "cash", memberId: id, amount: units(-amount) },
        { account: "cash", memberId: otherId, amount: units(amount) },
      ];
      const transfer = { kind: "bonus", reference: "gift", lines };
      if (!(await twice((key) => post([id, otherId], transfer, key)))) return 0;
      worth.set(otherId, worth.get(otherId) + amount);
      return -amount;
    },
    async bet({ id, amount, succeeds }) {
      const payout = succeeds ? amount * 2 : 0;
      const receipt = await twice((key) => bet(id, `${amount}`, { payout: `${payout}` }, key));
      return receipt ? payout - amount : 0;
    },
    async openBet({ id, amount, succeeds }) {
      const receipt = await twice((key) => bet(id, `${amount}`, {}, key));
      if (!receipt) return 0;
      const ending = succeeds ? { outcome: 1, payout: units(amount * 3) } : "refund";
      const endings = new Map([[BigInt(receipt.roundId), ending]]);
      const close = () => inTransaction(site.db, (tx) => closeRounds(site.platform, tx, endings));
      await Promise.all([close(), close()]);
      return succeeds ? amount * 2 : 0;
    },
    async withdraw({ id, amount, succeeds }) {
      const hold = { reference: randomUUID(), memberId: id, amount: units(amount) };
      if (!(await twice((key) => move([id], (books) => placeHold(books, hold), key)))) return 0;
      const state = succeeds ? "settled" : "released";
      await twice((key) => move([id], (books) => closeHold(books, hold.reference, state), key));
      return succeeds ? -amount : 0;
    },
  };

  test(`240 random operations, 12 at a time, agree with a simple model (SEED=${seed})`, async () => {
    const ids = await Promise.all([1, 2, 3, 4].map(() => newMember("300")));
    const worth = new Map(ids.map((id) => [id, 300]));
    const waves = fc.array(operation, { minLength: 12, maxLength: 12 });

    for (const wave of fc.sample(waves, { seed, numRuns: 20 })) {
      await Promise.all(
        wave.map(async (step) => {
          const id = ids[step.member];
          const change = await operations[step.kind]({
            ...step,
            id,
            otherId: ids[step.other],
            worth,
          });
          worth.set(id, worth.get(id) + change);
        }),
      );
      for (const [id, expected] of worth) {
        expect(await readWallet(site.db, id)).toMatchObject({
          cash: units(Math.max(expected, 0)),
          debt: units(Math.min(expected, 0)),
          held: 0n,
        });
      }
    }
    expect(await booksOf(site).problems()).toEqual([]);
  });
});
