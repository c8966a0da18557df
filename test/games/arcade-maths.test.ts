import { expect, test } from "vitest";
import { floatsOf } from "#maths/fairness";
import { COLOURS, colourPayout, colourReturn } from "#maths/games/colour-game/colour-game";
import { showPercent } from "#maths/games/fraction";
import { houseGames } from "#maths/games/house-games";
import { BEST_PLAY_RETURN } from "#maths/games/jacks-or-better/jacks-or-better";
import { kenoReturn } from "#maths/games/keno/keno";
import { limboReturn } from "#maths/games/limbo/limbo";
import { drawScratchCard, scratchReturn } from "#maths/games/lucky-scratch/scratch";
import { gemsPayout, mostGems } from "#maths/games/mines/mines";
import { PLINKO_RISKS, plinkoReturn } from "#maths/games/plinko/plinko";
import { pesos, sumOf, toDecimal } from "#maths/money";
import { countBestPlay } from "./best-play.ts";

const STAKE = pesos("1");
const ROUNDS = 20_000;
const seeded = (clientSeed: string) => floatsOf({ serverSeed: "arcade", clientSeed, nonce: 0 });

test("the exact returns are the published ones", () => {
  expect(
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((picks) => showPercent(kenoReturn(picks))).join(" "),
  ).toBe("97.00% 97.11% 96.86% 96.95% 97.12% 97.09% 97.05% 97.05% 97.06% 97.08%");
  expect(PLINKO_RISKS.map((risk) => showPercent(plinkoReturn(risk)))).toEqual([
    "97.27%",
    "97.42%",
    "96.86%",
  ]);
  expect([colourReturn, scratchReturn].map(showPercent)).toEqual(["96.75%", "96.00%"]);
  for (const target of [1.01, 2, 33.33, 10_000]) {
    expect(showPercent(limboReturn({ target }))).toBe("99.00%");
  }
});

test("Jacks or Better returns 98.44% under best play, counted over every deal and hold", () => {
  const { hands, bestPlay } = countBestPlay();
  expect(hands).toEqual({
    royalFlush: 4,
    straightFlush: 36,
    fourOfAKind: 624,
    fullHouse: 3_744,
    flush: 5_108,
    straight: 10_200,
    threeOfAKind: 54_912,
    twoPair: 123_552,
    jacksOrBetter: 337_920,
    nothing: 2_062_860,
  });
  expect(bestPlay).toEqual(BEST_PLAY_RETURN);
  expect(showPercent(bestPlay)).toBe("98.44%");
});

test("all 216 rolls of the colour game pay 209 stakes, however the stake is shared", () => {
  const rolls = COLOURS.flatMap((first) =>
    COLOURS.flatMap((second) => COLOURS.map((third) => [first, second, third])),
  );
  for (const count of [1, 2, 3]) {
    const bet = { colours: COLOURS.slice(0, count) };
    expect(toDecimal(sumOf(rolls.map((dice) => colourPayout(pesos("3"), bet, dice))))).toBe(
      "627.00",
    );
  }
});

test("mines returns 97% at every count of mines and every stop, and never pays over 1,000 times", () => {
  for (let mines = 1; mines <= 24; mines += 1) {
    let chance = 1;
    for (let gems = 1; gems <= mostGems({ mines }); gems += 1) {
      chance *= (26 - mines - gems) / (26 - gems);
      const multiplier = Number(toDecimal(gemsPayout(STAKE, { mines }, gems)));
      expect(multiplier * chance).toBeCloseTo(0.97, 4);
      expect(multiplier).toBeLessThanOrEqual(1_000);
    }
  }
  expect([1, 3, 24].map((mines) => mostGems({ mines }))).toEqual([24, 21, 1]);
});

test("a scratch card shows three alike only of its prize", () => {
  const floats = seeded("cards");
  for (let card = 0; card < 2_000; card += 1) {
    const { prize, cells } = drawScratchCard(floats);
    const triples = cells.filter((cell) => cells.filter((other) => other === cell).length > 2);
    expect([cells.length, ...triples]).toEqual(prize > 0 ? [9, prize, prize, prize] : [9]);
  }
});

test.each([
  ["limbo", { target: 3 }, [], 0.99],
  ["keno", { picks: [1, 2, 39, 40] }, [], 0.9695],
  ["plinko", { risk: "low" }, [], 0.9727],
  ["colour-game", { colours: ["red", "green"] }, [], 209 / 216],
  ["lucky-scratch", {}, [], 0.96],
  ["mines", { mines: 3 }, [{ tile: 0 }, { tile: 24 }, { cashOut: true }], 0.97],
  // Drawing five new cards pays what a dealt hand does: the counts above times the paytable.
  ["jacks-or-better", {}, [{ hold: [] }], 870_396 / 2_598_960],
])("20,000 seeded rounds of %s agree with its return", (gameId, bet, moves, expected) => {
  const [{ draw, play, payout }] = houseGames[gameId].versions;
  const pay = (drawn) => (play ? play(drawn, STAKE, bet, moves).payout : payout(STAKE, bet, drawn));
  const floats = seeded(gameId);
  const paid = Array.from({ length: ROUNDS }, () => Number(toDecimal(pay(draw(floats)))));
  const mean = paid.reduce((total, payout) => total + payout) / ROUNDS;
  const variance = paid.reduce((total, payout) => total + (payout - mean) ** 2, 0) / ROUNDS;
  expect(Math.abs(mean - expected)).toBeLessThan(3.3 * Math.sqrt(variance / ROUNDS));
});
