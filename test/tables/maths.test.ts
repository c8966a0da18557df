import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { floatsOf } from "#maths/fairness";
import { DEALS_WON, playCoup, winnerOf } from "#maths/games/baccarat/baccarat";
import { cardOf, chanceOf, drawCard, squaresToGo } from "#maths/games/bingo/bingo";
import { mathsOf, tableGames } from "#maths/games/table-games";
import { pesos, toDecimal } from "#maths/money";
import { numbersFrom, payoutOf, percentOf } from "#maths/tables/table-maths";

const GAMES = Object.keys(tableGames);

function paid(gameId, outcome, spots: string, card?: number[]) {
  const maths = mathsOf(gameId);
  const payout = (spot) => payoutOf(maths, [{ spot, stake: pesos("10"), card }], outcome);
  return spots.split(" ").map((spot) => Number(toDecimal(payout(spot))));
}

test("the engine deals the published eight-deck baccarat counts", () => {
  const left = new Map([..."A23456789T"].map((rank) => [`${rank}S`, rank === "T" ? 128 : 32]));
  const won = { banker: 0, player: 0, tie: 0 };

  function deal(cards: string[], ways: number) {
    let taken = 0;
    const coup = cards.length >= 4 && playCoup(() => cards[taken++] ?? "TS");
    if (coup && taken <= cards.length) {
      const unseen = numbersFrom(cards.length, 5).reduce((all, dealt) => all * (416 - dealt), 1);
      won[winnerOf(coup)] += ways * unseen;
      return;
    }
    for (const [card, count] of left) {
      left.set(card, count - 1);
      deal([...cards, card], ways * count);
      left.set(card, count);
    }
  }
  deal([], 1);

  expect(won).toEqual({
    banker: 2_292_252_566_437_888,
    player: 2_230_518_282_592_256,
    tie: 475_627_426_473_216,
  });
  expect(Object.values(won).map(BigInt)).toEqual(Object.values(DEALS_WON));
});

test("baccarat takes 5% from a Banker win, and gives both hands back on a tie", () => {
  const spots = "player banker tie player-pair banker-pair";
  const bankerWins = { player: ["3S", "3H"], banker: ["KD", "9C"] };
  const tie = { player: ["KS", "QH", "8C"], banker: ["2D", "2C", "4H"] };

  expect(paid("baccarat", bankerWins, spots)).toEqual([0, 19.5, 0, 120, 0]);
  expect(paid("baccarat", tie, spots)).toEqual([10, 10, 90, 0, 120]);
});

test("in roulette, zero pays only itself", () => {
  const spots = "number-0 number-17 black odd even low dozen-2 column-2 column-3";

  expect(paid("roulette", 0, spots)).toEqual([360, 0, 0, 0, 0, 0, 0, 0, 0]);
  expect(paid("roulette", 17, spots)).toEqual([0, 360, 20, 20, 0, 20, 30, 30, 0]);
});

test("in sic bo, a triple beats small and even, and a single pays for each die", () => {
  const spots = "small even total-6 single-2 double-2 triple-2 any-triple";

  expect(paid("sic-bo", [2, 2, 2], spots)).toEqual([0, 0, 200, 40, 130, 2010, 340]);
  expect(paid("sic-bo", [2, 4, 2], spots)).toEqual([20, 20, 0, 30, 130, 0, 0]);
});

test("a bingo card's prizes add up, and each is won once", () => {
  const card = numbersFrom(1, 25).map((number) => (number === 13 ? 0 : number));

  expect(paid("rush-bingo", [1, 2, 3, 4], "card", card)).toEqual([0]);
  expect(paid("rush-bingo", [11, 12, 14, 15, 3, 8, 18, 23], "card", card)).toEqual([40]);
  expect(paid("rush-bingo", [1, 7, 19, 25, 5, 9, 17, 21], "card", card)).toEqual([3660]);
});

test("the chance of a bingo line is that of the four lines through the centre after four balls", () => {
  expect(chanceOf("line", 4)).toEqual({ numerator: 4n, denominator: 1_215_450n });
});

test("a card has each column's own numbers, none twice, and a free centre", () => {
  for (let place = 1; place <= 200; place += 1) {
    const card = cardOf("a hash", 7n, place);
    const columns = card.map((number) => Math.ceil(number / 15)).join("");

    expect(columns).toBe("1234512345120451234512345");
    expect(new Set(card).size).toBe(25);
  }
});

test("chips that cannot win together are not counted together towards the maximum win", () => {
  const chips = ["number-1", "number-2", "red"].map((spot) => ({ spot, stake: pesos("100") }));

  expect(mathsOf("roulette").largestPayout(chips)).toBe(pesos("3800"));
});

test.each(GAMES)(
  "%s returns 94 to 99 percent at best, and 85 at worst, as documented",
  (gameId) => {
    const maths = mathsOf(gameId);
    const returns = maths.spots.map((spot) => percentOf(maths.returnOf(spot)));
    const [worst, best] = [Math.min(...returns), Math.max(...returns)];
    const row = readFileSync("docs/tables.md", "utf8")
      .split("\n")
      .find((line) => line.startsWith(`| \`${gameId}\``));

    expect(worst).toBeGreaterThanOrEqual(85);
    expect(best).toBeGreaterThanOrEqual(94);
    expect(best).toBeLessThanOrEqual(99);
    expect(row).toContain(`${best.toFixed(2)}%`);
    expect(row).toContain(`${worst.toFixed(2)}%`);
  },
);

test.each(GAMES)("%s pays its exact return over 10,000 seeded rounds", (gameId) => {
  const maths = mathsOf(gameId);
  const floats = floatsOf({ serverSeed: "simulation", clientSeed: gameId, nonce: 0 });
  const rounds = Array.from({ length: 10_000 }, () => ({
    outcome: maths.draw(floats),
    card: maths.spots[0] === "card" ? drawCard(floats) : undefined,
  }));

  for (const spot of maths.spots) {
    const payouts = rounds.map(({ outcome, card }) => maths.pays({ spot, card }, outcome));
    const mean = payouts.reduce((total, payout) => total + payout) / rounds.length;
    const squares = payouts.reduce((total, payout) => total + (payout - mean) ** 2, 0);
    const standardError = Math.sqrt(squares) / rounds.length;

    expect(Math.abs(mean - percentOf(maths.returnOf(spot))), spot).toBeLessThan(4 * standardError);
  }
});

test("dragon tiger, counted over every pair of cards, gives the published figures", () => {
  const { pays, returnOf } = mathsOf("dragon-tiger");
  const ranks = [..."A23456789TJQK"];
  const paid = (spot) =>
    ranks
      .flatMap((dragon) => ranks.map((tiger) => ({ dragon: `${dragon}S`, tiger: `${tiger}S` })))
      .reduce(
        (total, duel) => total + 32 * (duel.dragon === duel.tiger ? 31 : 32) * pays({ spot }, duel),
        0,
      );

  const returns = ["dragon", "tiger", "tie"].map((spot) => (paid(spot) / (416 * 415)).toFixed(2));
  expect(returns).toEqual(["96.27", "96.27", "89.64"]);
  expect([returnOf("tiger"), returnOf("tie")].map(percentOf)).toEqual([96.26, 89.63]);
  expect(pays({ spot: "tiger" }, { dragon: "AS", tiger: "2C" })).toBe(200);
});

test("a card is as near as the nearest shape of a pattern, and its centre is free", () => {
  const card = Array.from({ length: 25 }, (_, square) => (square === 12 ? 0 : square + 1));

  expect(squaresToGo("line", card, [1, 2, 11, 12, 14])).toEqual([14]);
  expect(squaresToGo("letterX", card, [1, 5])).toHaveLength(6);
});
