import fc from "fast-check";
import { expect, test } from "vitest";
import { pesos, toDecimal } from "#maths/money";
import { readLine, readOdds } from "#maths/sports/markets";
import { endingOf, judge, returnOf } from "#maths/sports/settle";
import { readMoment } from "#platform/sheets/moments";

function paid(sport, kind, line, side, score) {
  const verdict = judge(sport, { kind, line, side }, score);
  return returnOf(pesos("100"), [{ odds: 190, verdict }]);
}

test.each([
  ["football", "handicap", -0.25, "home", [1, 1], "50.00"],
  ["football", "handicap", -0.25, "away", [1, 1], "145.00"],
  ["football", "handicap", -0.75, "home", [1, 0], "145.00"],
  ["football", "handicap", -1, "home", [1, 0], "100.00"],
  ["football", "handicap", -1.5, "home", [1, 0], "0.00"],
  ["football", "total", 2.25, "over", [1, 1], "50.00"],
  ["football", "total", 2.75, "under", [2, 1], "50.00"],
  ["football", "winner", 0, "home", [0, 0], "0.00"],
  ["football", "winner", 0, "draw", [0, 0], "190.00"],
  ["football", "winner", 0, "draw", [0, 1], "0.00"],
  ["basketball", "handicap", -4.5, "away", [90, 86], "190.00"],
  ["esports", "winner", 0, "away", [1, 1], "100.00"],
  ["boxing", "total", 8.5, "over", [1, 0, 9], "190.00"],
  ["boxing", "total", 8.5, "over", [0, 1, 8], "0.00"],
])(
  "₱100 at 1.90 in %s on %s %d %s, ending %j, returns %s",
  (sport, kind, line, side, score, due) => {
    const [home, away, rounds] = score;
    expect(toDecimal(paid(sport, kind, line, side, { home, away, rounds }))).toBe(due);
  },
);

test("a quarter line pays the mean of its two neighbours", () => {
  const goals = fc.integer({ min: 0, max: 6 });
  const markets = fc.constantFrom(
    ["handicap", "home"],
    ["handicap", "away"],
    ["total", "over"],
    ["total", "under"],
  );
  const halves = fc.integer({ min: -8, max: 12 });
  const property = fc.property(goals, goals, markets, halves, (home, away, [kind, side], half) => {
    const on = (line: number) => paid("football", kind, line, side, { home, away });
    expect(on(half / 2 + 0.25) * 2n).toBe(on(half / 2) + on(half / 2 + 0.5));
  });
  fc.assert(property, { numRuns: 500 });
});

test("an accumulator is rounded once, waits for its legs, and ends at its first loss", () => {
  const ending = (...verdicts) =>
    endingOf(
      pesos("1.01"),
      verdicts.map((verdict) => ({ odds: 133, verdict })),
    );
  expect(ending("won", "won", "half_won")).toBe(pesos("2.08137"));
  expect(ending("won", null)).toBe("open");
  expect(ending(null, "lost")).toBe(0n);
  expect(ending("void", "void")).toBe("refund");
  expect(ending("void", "push")).toBe(pesos("1.01"));
});

test("odds and lines are read as people type them, and never guessed", () => {
  expect(["1.9", " 1,90", "2", "1.900"].map(readOdds)).toEqual([190, 190, 200, 190]);
  expect(["1", "1.905", "-110", "5/2", "1e1", "1001"].filter(readOdds)).toEqual([]);
  const lines = ["−0.25", "+1,5", "-0/0.5", "-0.5/-1", "2.5/3", "-0"];
  expect(lines.map(readLine)).toEqual([-0.25, 1.5, -0.25, -0.75, 2.75, 0]);
  expect(["0.3", "1/2", "", "501"].filter((text) => readLine(text) !== undefined)).toEqual([]);
});

test.each([
  "2027-03-14 19:30",
  "14/03/2027 7:30 PM",
  "3/14/27 19:30:00",
  "Sun, 14 Mar 2027 at 7:30 p.m.",
  "2027-03-14T11:30:00Z",
  "2027-03-14T20:30+09:00",
  "46460.8125",
])("the start %s is 19:30 in Manila", (cell) => {
  expect(readMoment([cell], "Asia/Manila")).toEqual(new Date("2027-03-14T11:30:00Z"));
});

test.each(["2027-03-14", "2027-02-30 10:00", "2027-03-14 25:00", "2027-03-14 13:00 pm"])(
  "%s is not a start",
  (cell) => expect(readMoment([cell], "Asia/Manila").problem).toContain("is not a date and a time"),
);
