import { expect, test } from "vitest";
import { floatsOf } from "#maths/fairness";
import { drawNumbers, findPlay, LOTTERY_KINDS, lotteries } from "#maths/lottery/lotteries";
import { readPick, splitPicks } from "#maths/lottery/picks";
import { findUnderpaid, oddsOf, returnOf } from "#maths/lottery/prices";
import { hashBetIds } from "#maths/shared-round";
import { nextSlots } from "../../src/server/modules/products/lottery/rules.ts";

const padded = (value: number, length: number) => String(value).padStart(length, "0");

/** Every draw that matters to a play, 100,000 of them, each as likely as the next. */
const everyDraw = {
  five: (value: number) => [padded(value, 5)],
  thai: (value: number) => [`123${padded(value % 1000, 3)}`, padded(Math.floor(value / 1000), 2)],
  vietnam: (value: number) => [padded(value, 5)],
};

test.each(LOTTERY_KINDS)("each %s play's chance equals a count over every draw", (kind) => {
  const draws = Array.from({ length: 100_000 }, (_, value) => everyDraw[kind](value));
  const countable = lotteries[kind].plays.filter(({ code }) => !/^(lo|xien)/.test(code));
  for (const play of countable) {
    for (const pick of play.examples) {
      const hits = draws.reduce((total, numbers) => total + play.hits(pick, numbers), 0);
      const { numerator, denominator } = play.chance(pick);
      expect(BigInt(hits) * denominator, `${play.code} ${pick}`).toBe(numerator * 100_000n);
    }
  }
});

test("xien has the fair odds 18.22, 81.31 and 374.54, and lo expects 0.27 hits", () => {
  const fairOdds = (code: string) => {
    const play = findPlay("vietnam", code);
    const { numerator, denominator } = play.chance(play.examples[0]);
    return (Number((denominator * 10_000n) / numerator) / 10_000).toFixed(2);
  };
  expect(["xien2", "xien3", "xien4", "lo"].map(fairOdds)).toEqual([
    "18.22",
    "81.31",
    "374.54",
    "3.70",
  ]);
});

test("seeded draws hit lo and xien as often as their closed forms say", () => {
  const draws = Array.from({ length: 20_000 }, (_, nonce) =>
    drawNumbers("vietnam", floatsOf({ serverSeed: "simulation", clientSeed: "lottery", nonce })),
  );
  const hitsOf = (code: string, pick: string) =>
    draws.reduce((total, numbers) => total + findPlay("vietnam", code).hits(pick, numbers), 0);
  expect(draws[0].map((number) => number.length).join("")).toBe("555555555544444444443332222");
  // Each within four standard deviations.
  expect(Math.abs(hitsOf("lo", "07") - 5_400)).toBeLessThan(293);
  expect(Math.abs(hitsOf("xien2", "07-12") - 1_098)).toBeLessThan(129);
  expect(Math.abs(hitsOf("xien3", "07-12-34") - 246)).toBeLessThan(63);
});

test.each([
  ["five", "last2", "07", 9_000, 9_000],
  ["five", "any3", "077", 30_000, 9_000],
  ["five", "any5", "07123", 75_000, 9_000],
  ["five", "size", "big", 180, 9_000],
  ["vietnam", "lo", "07", 333, 8_991],
  ["vietnam", "xien2", "07-12", 1_639, 8_995],
  ["thai", "top3any", "071", 15_000, 9_000],
  ["thai", "runTop", "7", 332, 8_997],
])(
  "at a target of 90, %s %s on %s pays %i hundredths and returns %i",
  (kind, code, pick, odds, back) => {
    const play = findPlay(kind, code);
    expect([oddsOf(play, pick, 9_000), returnOf(play, pick, 9_000)]).toEqual([odds, back]);
  },
);

test("a target of 75% is too low where rounding the odds takes a play under it", () => {
  expect(findUnderpaid("five", 7_500)).toBeUndefined();
  expect(findUnderpaid("vietnam", 7_500)?.code).toBe("lo");
  expect(LOTTERY_KINDS.map((kind) => findUnderpaid(kind, 7_600))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("a pasted list is read as people write it, and no zero is added or dropped", () => {
  const [pair, twoPairs] = ["de", "xien2"].map((code) => findPlay("vietnam", code).shape);
  expect(splitPicks(pair, "12, 34 56;78")).toEqual(["12", "34", "56", "78"]);
  expect(splitPicks(pair, "\n０７，１２.\t99\r\n")).toEqual(["07", "12", "99"]);
  expect(splitPicks(twoPairs, "12-34 56&78\n01; 02,03")).toEqual(["12-34", "56-78", "01", "02-03"]);
  expect([" 07 ", "7", "007", "0x"].map((text) => readPick(pair, text))).toEqual([
    "07",
    undefined,
    undefined,
    undefined,
  ]);
  expect(["34, 07", "07-07", "07"].map((text) => readPick(twoPairs, text))).toEqual([
    "34-07",
    undefined,
    undefined,
  ]);
});

test("the client seed is the SHA-256 of the ticket ids joined by commas", async () => {
  expect(await hashBetIds([[1n, 2n], [], [3n]])).toBe(
    "8a6ae15122001229edb8866f56e342af12ae8187203c3e3b33931743e7c0c48d",
  );
});

test("a schedule crosses midnight in the site's time zone, and skips days without draws", () => {
  const everyDay = [0, 1, 2, 3, 4, 5, 6];
  const issues = (schedule, now: string) =>
    nextSlots(schedule, new Date(now), "Asia/Manila", 2).map((slot) => [
      slot.issue,
      slot.drawsAt.toISOString(),
    ]);
  const minutely = { everyMinutes: 1, drawMinute: 0, closeSeconds: 5, weekdays: everyDay };
  expect(issues(minutely, "2027-03-01T15:58:54.999Z")).toEqual([
    ["20270301-1439", "2027-03-01T15:59:00.000Z"],
    ["20270302-0000", "2027-03-01T16:00:00.000Z"],
  ]);
  expect(issues(minutely, "2027-03-01T15:58:55Z")[0][0]).toBe("20270302-0000");
  const sundays = { everyMinutes: 1440, drawMinute: 1260, closeSeconds: 600, weekdays: [0] };
  expect(issues(sundays, "2027-03-01T00:00:00Z")).toEqual([
    ["20270307-1260", "2027-03-07T13:00:00.000Z"],
    ["20270314-1260", "2027-03-14T13:00:00.000Z"],
  ]);
});
