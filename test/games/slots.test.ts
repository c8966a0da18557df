import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { floatsOf } from "#maths/fairness";
import {
  drawSlot,
  freeSpinsWon,
  lineWins,
  slotPayout,
  spinsOf,
  windowAt,
} from "#maths/games/slots/play-slot";
import { showPercent, slotReturn } from "#maths/games/slots/slot-return";
import { currentMaths, slotVersions } from "#maths/games/slots/versions";
import { pesos, toDecimal } from "#maths/money";

const [sevens] = slotVersions["neon-sevens"];

function winsIn(window: string) {
  return lineWins(sevens, window.split(" ")).map(({ line, symbol, credits }) => [
    line,
    symbol,
    credits,
  ]);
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
    expect(spinsOf(sevens, [stops, stops]).map(({ credits }) => credits)).toEqual([190, 380]);
  });

  test("keeps the fraction of a centavo on the smallest stake", () => {
    expect(toDecimal(slotPayout(sevens, pesos("0.01"), 5))).toBe("0.005");
  });
});

test("the counted return equals playing every position of a small machine", () => {
  const maths = { ...sevens, reels: ["1SAK", "W1SAJ", "A1WKS", "1AKWS", "SA1W"] };
  const positions = maths.reels.reduce(
    (all, strip) => all.flatMap((stops) => Array.from(strip, (_, stop) => [...stops, stop])),
    [[]],
  );
  let credits = 0n;
  let freeSpins = 0n;
  for (const stops of positions) {
    credits += BigInt(spinsOf(maths, [stops])[0].credits);
    freeSpins += BigInt(freeSpinsWon(maths, windowAt(maths, stops)));
  }

  const { numerator, denominator } = slotReturn(maths);
  expect(positions).toHaveLength(2_000);
  expect(numerator * 10n * 2_000n ** 2n).toBe(credits * (2_000n + freeSpins * 2n) * denominator);
});

describe.each(Object.keys(slotVersions))("%s", (gameId) => {
  const { maths } = currentMaths(gameId);
  const fraction = slotReturn(maths);
  const exact = Number(fraction.numerator) / Number(fraction.denominator);

  test("returns 94% to 99%, as the manual says", () => {
    expect(exact).toBeGreaterThanOrEqual(0.94);
    expect(exact).toBeLessThanOrEqual(0.99);
    const { lineCount, freeSpins, freeSpinMultiplier } = maths;
    const row = `| \`${gameId}\` | ${showPercent(fraction)} | ${lineCount} | ${freeSpins.join(", ")} | ×${freeSpinMultiplier} |`;
    expect(readFileSync("docs/games.md", "utf8")).toContain(row);
  });

  test("agrees with 40,000 seeded rounds, within 3.3 standard errors", () => {
    const floats = floatsOf({ serverSeed: "simulation", clientSeed: gameId, nonce: 1 });
    const returns = Array.from(
      { length: 40_000 },
      () => drawSlot(maths, floats).credits / maths.lineCount,
    );
    const meanOf = (values) => values.reduce((total, value) => total + value) / values.length;
    const mean = meanOf(returns);
    const standardError = Math.sqrt(
      meanOf(returns.map((value) => (value - mean) ** 2)) / returns.length,
    );
    expect(Math.abs(mean - exact)).toBeLessThan(3.3 * standardError);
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
    "ember-dragon 1": "e80220931bcf",
    "reef-riches 1": "934b1caa2dd6",
    "nile-queen 1": "35c3d4ab5261",
    "neon-sevens 1": "448bc12ef380",
    "jade-lotus 1": "1e05ad9a6264",
    "tiger-throne 1": "97cd305c8681",
    "moon-wolf 1": "f0e02d9989c3",
    "mango-fiesta 1": "f90776d547ce",
    "corsair-gold 1": "d084d7a9ecc4",
    "star-voyage 1": "30d3c4a50aa8",
    "thunder-helm 1": "535abffce7e5",
  });
});
