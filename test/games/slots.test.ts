import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { floatsOf } from "#maths/fairness";
import { showPercent } from "#maths/games/fraction";
import { findWins } from "#maths/games/slots/find-wins";
import { jackpotReturn } from "#maths/games/slots/jackpot";
import {
  creditsOf,
  drawSlot,
  dropsOf,
  freeSpinsWon,
  slotPayout,
  windowAt,
} from "#maths/games/slots/play-slot";
import { creditsPerStakeOf } from "#maths/games/slots/slot-maths";
import { creditsOverEveryStop, reelReturn, slotReturn } from "#maths/games/slots/slot-return";
import { currentMaths, slotVersions } from "#maths/games/slots/versions";
import { pesos, toDecimal } from "#maths/money";

const [sevens] = slotVersions["neon-sevens"];
const [bells] = slotVersions["brass-bells"];
const [samurai] = slotVersions["samurai-blade"];
const [temple] = slotVersions["temple-falls"];

function winsIn(window: string, maths = sevens) {
  return findWins(maths, window.split(" ")).map(({ line, symbol, credits }) => [
    line,
    symbol,
    credits,
  ]);
}

function asNumber({ numerator, denominator }) {
  return Number(numerator) / Number(denominator);
}

describe("a window of Neon Sevens", () => {
  test.each([
    ["three on the middle line", "A1K Q1J 213 4A4 KQK", [[1, "1", 45]]],
    ["five with a wild, once only", "24A 42J QWQ J14 142", [[10, "4", 190]]],
    ["nothing for two of a kind", "A1K Q1J 234 4A4 KQK", []],
    ["nothing for a run that starts on reel 2", "A2K Q1J 313 414 Q1Q", []],
    ["nothing for scatters with wilds", "ASK QWJ 2S3 4A4 KQK", []],
    [
      "every line through one wild",
      "A1K AQK 2W3 4J4 Q2Q",
      [
        [6, "A", 11],
        [7, "K", 10],
      ],
    ],
  ])("pays %s", (_, window, wins) => {
    expect(winsIn(window)).toEqual(wins);
  });

  test("gives free spins for scatters on any rows", () => {
    const windows = ["SAK AKS AKQ AKQ AKQ", "SAK AKS AKQ ASQ AKQ", "SAK AKS ASQ ASQ SKQ"];
    expect(windows.map((window) => freeSpinsWon(sevens, window.split(" ")))).toEqual([0, 5, 12]);
  });

  test("wraps round the end of a strip", () => {
    expect(windowAt(sevens, [32, 31, 0, 0, 0])).toEqual(["JSK", "SWQ", "2QW", "AJ3", "J3Q"]);
  });

  test("pays double in a free spin", () => {
    const stops = [13, 3, 1, 17, 13];
    expect([false, true].map((isFree) => creditsOf(dropsOf(sevens, stops, isFree)))).toEqual([
      190, 380,
    ]);
  });

  test("keeps the fraction of a centavo on the smallest stake", () => {
    expect(toDecimal(slotPayout(sevens, pesos("0.01"), 5))).toBe("0.005");
  });
});

test.each([
  ["three sevens", "172 273 371", [[1, "7", 160]]],
  ["double for one wild", "172 2W3 37B", [[1, "7", 320]]],
  ["four times for two wilds", "172 2W3 3WB", [[1, "7", 640]]],
  ["two cherries from the left", "142 243 3B1", [[1, "4", 1]]],
  ["nothing for two of another symbol", "132 231 3B7", []],
])("a classic slot pays %s", (_, window, wins) => {
  expect(winsIn(window, bells)).toEqual(wins);
});

test.each([
  ["a run in any rows", "1AK QJ1 213 444 QQQ", [["1", 40]]],
  ["once for each way, wilds included", "11S 1WQ J1J 231 444", [["1", 520]]],
  [
    "two symbols through one wild",
    "AK2 QWJ KA3 A44 QQQ",
    [
      ["A", 19],
      ["K", 8],
    ],
  ],
  ["nothing across a gap", "1AK 1QJ 234 111 111", []],
])("a ways slot pays %s", (_, window, wins) => {
  expect(winsIn(window, samurai).map(([, symbol, credits]) => [symbol, credits])).toEqual(wins);
});

describe("a cascade", () => {
  test("drops the strip into the winners' places, and pays each drop at its multiplier", () => {
    const drops = dropsOf(temple, [9, 12, 10, 11, 6]);
    expect(drops.map(({ window, credits }) => [window.join(" "), credits])).toEqual([
      ["32e W42 aee arr re1", 2 * 7],
      ["432 r42 4aa arr re1", 25 * 2],
      ["s32 rr2 3aa arr re1", 0],
    ]);
  });

  test("stays at its last multiplier, and ends after twelve wins", () => {
    const endless = { ...temple, reels: ["aaa", "aaa", "aaa", "sss", "sss"] };
    const multipliers = dropsOf(endless, [0, 0, 0, 0, 0]).map(({ multiplier }) => multiplier);
    expect(multipliers).toEqual([1, 2, 4, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
  });
});

describe("a golden cascade", () => {
  const [adarna] = slotVersions["adarna-gold"];
  // Stopped at 2, each reel shows its last four, and the first two fall in from above.
  const reels = ["3KAQ12", "44AJJS", "K4AJJ3", "222222", "222222"];
  const golden = { ...adarna, reels, gold: ["......", "..**..", "......", "......", "......"] };
  const dropsIn = (isFree) => dropsOf(golden, [2, 2, 2, 2, 2], isFree);

  test("keeps a winning gold symbol as a wild, which then wins and leaves", () => {
    expect(
      dropsIn(false).map(({ window, gold, credits }) => [
        window.slice(0, 3).join(" "),
        gold[1],
        credits,
      ]),
    ).toEqual([
      ["AQ12 AJJS AJJ3", "**..", 4],
      ["KQ12 WJJS 4JJ3", ".*..", 0],
    ]);
    const wildWins = { ...golden, reels: reels.with(2, "4KAJJ3") };
    expect(
      dropsOf(wildWins, [2, 2, 2, 2, 2])
        .slice(1, 2)
        .map(({ window, credits }) => [window[1], credits]),
    ).toEqual([["WJJS", 3 * 2]]);
    expect(dropsOf(wildWins, [2, 2, 2, 2, 2])[2].window[1]).toBe("4JJS");
  });

  test("doubles every multiplier in a free spin, of which three Free symbols give eight", () => {
    expect(dropsIn(true).map(({ multiplier }) => multiplier)).toEqual([2, 4]);
    expect(freeSpinsWon(adarna, windowAt(adarna, [4, 0, 8, 0, 0]))).toBe(8);
  });
});

const SMALL_REELS = ["1SAKA", "W1SAJ1K", "A1WKS2", "1AKWSJ", "SA1WQQ"];

test.each([
  ["paylines", { ...sevens, reels: SMALL_REELS }],
  ["243 ways", { ...samurai, reels: SMALL_REELS }],
  ["1,024 ways", { ...samurai, rows: 4, reels: SMALL_REELS }],
  ["a whole classic slot", bells],
])("the counted return of %s equals playing every position", (_, maths) => {
  const positions = maths.reels.reduce(
    (all, strip) => all.flatMap((stops) => Array.from(strip, (_, stop) => [...stops, stop])),
    [[]],
  );
  let credits = 0n;
  let spins = 0n;
  for (const stops of positions) {
    const freeSpins = freeSpinsWon(maths, windowAt(maths, stops));
    credits += BigInt(creditsOf(dropsOf(maths, stops)));
    spins += BigInt(1 + freeSpins * (maths.freeSpinMultiplier ?? 0));
  }

  const { numerator, denominator } = slotReturn(maths);
  const staked = BigInt(creditsPerStakeOf(maths)) * BigInt(positions.length) ** 2n;
  expect(numerator * staked).toBe(credits * spins * denominator);
});

test("the jackpot adds 1.5% and ₱5,000 for every ₱671,088.64 staked to a slot's return", () => {
  const [diamonds] = slotVersions["diamond-row"];
  expect(asNumber(jackpotReturn)).toBeCloseTo(0.022_450_580_6, 10);
  expect(asNumber(slotReturn(diamonds)) - asNumber(reelReturn(diamonds))).toBeCloseTo(
    0.022_450_6,
    7,
  );
});

describe.each(Object.keys(slotVersions))("%s", (gameId) => {
  const { maths } = currentMaths(gameId);
  const fraction = slotReturn(maths);
  const exact = asNumber(fraction);

  test("returns 94% to 99%, as the manual says", () => {
    expect(exact).toBeGreaterThanOrEqual(0.94);
    expect(exact).toBeLessThanOrEqual(0.99);
    const row = readFileSync("docs/games.md", "utf8")
      .split("\n")
      .find((line) => line.startsWith(`| \`${maths.mechanic}\``));
    const entry = `\`${gameId}\` ${showPercent(fraction)}${maths.jackpot ? "★" : ""}`;
    expect(row.split(/ *[|,] */)).toContain(entry);
  });

  if (maths.countedCredits) {
    test("pays its counted credits over every position of the reels", () => {
      expect(creditsOverEveryStop(maths)).toBe(maths.countedCredits);
    });
  }

  test("agrees with 20,000 seeded rounds, within 3.3 standard errors", () => {
    const floats = floatsOf({ serverSeed: "simulation", clientSeed: gameId, nonce: 1 });
    const returns = Array.from(
      { length: 20_000 },
      () => drawSlot(maths, floats).credits / creditsPerStakeOf(maths),
    );
    const meanOf = (values) => values.reduce((total, value) => total + value) / values.length;
    const mean = meanOf(returns);
    const standardError = Math.sqrt(
      meanOf(returns.map((value) => (value - mean) ** 2)) / returns.length,
    );
    expect(Math.abs(mean - asNumber(reelReturn(maths)))).toBeLessThan(3.3 * standardError);
  });

  test("has its art, and no wild on the first reel", () => {
    for (const kind of ["covers", "marquees", "symbols"]) {
      expect(existsSync(`src/web/public/art/${kind}/${gameId}.webp`), kind).toBe(true);
    }
    expect(maths.reels[0]).not.toContain("W");
  });
});

test("no released version of a slot has changed", () => {
  const fingerprints = Object.entries(slotVersions).flatMap(([gameId, versions]) =>
    versions.map((maths, index) => [
      `${gameId} ${index + 1}`,
      createHash("sha256").update(JSON.stringify(maths)).digest("hex").slice(0, 12),
    ]),
  );
  expect(Object.fromEntries(fingerprints)).toEqual({
    "adarna-gold 1": "ddec86e78fa1",
    "ember-dragon 1": "9903cbddb93b",
    "reef-riches 1": "74298595f2a7",
    "nile-queen 1": "4e3abee99473",
    "neon-sevens 1": "cb1209164097",
    "jade-lotus 1": "2b3ddfb11ae6",
    "tiger-throne 1": "413d14213978",
    "moon-wolf 1": "14f3e4884b49",
    "mango-fiesta 1": "c7e2c01a3dea",
    "corsair-gold 1": "9974fb57874a",
    "star-voyage 1": "a58d5d6a737e",
    "thunder-helm 1": "7d1df7b3e1be",
    "brass-bells 1": "0fe448403ed2",
    "sultan-lamp 1": "630598650234",
    "carabao-stampede 1": "f4cb2056bd0c",
    "mayon-fire 1": "130ed925aef9",
    "diamond-row 1": "27c4b0863b41",
    "samurai-blade 1": "9f5b674971c7",
    "crystal-mine 1": "b272f9d39022",
    "jeepney-nights 1": "684c0ef9391e",
    "safari-king 1": "8b0f7e0f3e1e",
    "masskara-parade 1": "4ee3a51c2687",
    "temple-falls 1": "d29c14b1c3bc",
    "clover-charm 1": "dc837d78cca8",
    "pearl-lagoon 1": "cb230e671f0d",
    "eagle-peak 1": "0ec72c79f4f8",
    "frost-crown 1": "cda471263d52",
    "chili-blaze 1": "679ab36a10f7",
    "viking-fjord 1": "3190e74157d5",
    "desert-outlaw 1": "62618560fff6",
    "clockwork-city 1": "47004f6131e5",
    "midnight-jazz 1": "c3e9695ab347",
    "mystic-owl 1": "7c2f1937d772",
  });
});
