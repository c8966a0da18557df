import { expect, test } from "vitest";
import { floatsOf } from "#maths/fairness";
import { dicePayout } from "#maths/games/dice/dice";
import { drawLimbo } from "#maths/games/limbo/limbo";
import { pesos, toDecimal } from "#maths/money";
import { outcomeDraws } from "#maths/outcomes";
import { CLIENT_SEED, SERVER_SEED } from "./known-seeds.ts";

test.each([
  {
    seeds: { serverSeed: SERVER_SEED, clientSeed: CLIENT_SEED, nonce: 1 },
    outcomes: {
      dice: 77.18,
      limbo: 1.28,
      roulette: 28,
      keno: [31, 36, 12, 32, 2, 8, 20, 10, 25, 17],
    },
  },
  {
    seeds: {
      serverSeed: "a9a09f7f84c9dc6d4f46f9b702d8e7e211e1fc219ac10e1145c4ca032eb000c6",
      clientSeed: "3c83fc7e07",
      nonce: 3,
    },
    outcomes: {
      dice: 19.59,
      limbo: 5.05,
      roulette: 7,
      keno: [8, 19, 28, 29, 18, 30, 11, 13, 3, 2],
    },
  },
])("the reference round with client seed $seeds.clientSeed reproduces", ({ seeds, outcomes }) => {
  for (const [game, outcome] of Object.entries(outcomes)) {
    expect(outcomeDraws.get(game)[0](floatsOf(seeds)), game).toEqual(outcome);
  }
});

test("limbo stays between 1 and its cap at both ends of the floats", () => {
  expect([drawLimbo(() => 0), drawLimbo(() => 1 - 2 ** -32)]).toEqual([1_000_000, 1]);
});

test.each([
  [{ over: 50 }, 50, "0.00"],
  [{ under: 50 }, 50, "0.00"],
  [{ over: 50 }, 50.01, "1.98"],
  [{ under: 50 }, 49.99, "1.98"],
  [{ over: 98 }, 100, "49.50"],
  [{ under: 2 }, 0, "49.50"],
  [{ over: 2 }, 2.01, "1.0102"],
  [{ under: 7 }, 6.99, "14.14285"],
  [{ over: 8.2 }, 8.2, "0.00"],
])("₱1 on %j with a roll of %d pays %s", (bet, roll, payout) => {
  expect(toDecimal(dicePayout(pesos("1"), bet, roll))).toBe(payout);
});

test("₱1 under 25 on each of the 10,001 rolls pays ₱9,900 in all", () => {
  const payouts = Array.from({ length: 10_001 }, (_, roll) =>
    dicePayout(pesos("1"), { under: 25 }, roll / 100),
  );
  expect(toDecimal(payouts.reduce((total, payout) => total + payout))).toBe("9900.00");
});
