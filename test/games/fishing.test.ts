import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { floatsOf } from "#maths/fairness";
import { drawShot, fishingVersions, SHOT_ROLLS, shotPayout } from "#maths/games/fishing/fishing";
import { pesos } from "#maths/money";
import { outcomeDraws } from "#maths/outcomes";
import { siteForSuite } from "#test/site";
import { CLIENT_SEED, playerAtNonce, SERVER_SEED } from "./known-seeds.ts";

const site = await siteForSuite();

function shoot(player, fish: unknown, gameId = "coral-cannon") {
  return player.call("POST /wps/game/play", { gameId, stake: "10", bet: { fish } });
}

describe.each([
  ["coral-cannon", 97, [2, 3, 5, 10, 20, 40, 100]],
  ["abyss-hunter", 96, [2, 4, 8, 15, 30, 75, 300]],
  ["golden-koi", 98, [2, 3, 6, 12, 25, 50, 150]],
])("%s", (gameId, percent, multipliers) => {
  const [maths] = fishingVersions[gameId];
  const paidBy = (shots, multiplier) =>
    shots.reduce((total, shot) => total + Number(shotPayout(1n, multiplier, shot)), 0);

  test(`returns exactly ${percent}% on every fish over all rolls, as the manual says`, () => {
    const shots = Array.from({ length: SHOT_ROLLS }, (_, roll) =>
      drawShot(maths, () => (roll + 0.5) / SHOT_ROLLS),
    );
    expect(Object.values(maths.fish)).toEqual(multipliers);
    for (const multiplier of multipliers) expect(paidBy(shots, multiplier)).toBe(percent * 1_200);
    expect(readFileSync("docs/games.md", "utf8").replace(/ +/g, " ")).toContain(
      `| \`${gameId}\` | ${percent}% | ${multipliers.join(", ")} |`,
    );
  });

  test("agrees with 100,000 seeded shots, within 3.3 standard errors", () => {
    const floats = floatsOf({ serverSeed: "simulation", clientSeed: gameId, nonce: 1 });
    const shots = Array.from({ length: 100_000 }, () => drawShot(maths, floats));
    const exact = percent / 100;
    for (const multiplier of multipliers) {
      const standardError = Math.sqrt((exact * (multiplier - exact)) / shots.length);
      const found = paidBy(shots, multiplier) / shots.length;
      expect(Math.abs(found - exact)).toBeLessThan(3.3 * standardError);
    }
  });
});

test("one roll catches a fish that pays 10 but not one that pays 20, and can be recomputed", async () => {
  const { value: caught } = await shoot(await playerAtNonce(site, 2), "angelfish");
  const { value: missed } = await shoot(await playerAtNonce(site, 2), "turtle");

  expect(caught).toMatchObject({ outcome: { roll: 6_888 }, payout: "100.00" });
  expect(missed).toMatchObject({ outcome: { roll: 6_888 }, payout: "0.00", sumBalance: "990.00" });
  const floats = floatsOf({ serverSeed: SERVER_SEED, clientSeed: CLIENT_SEED, nonce: 2 });
  expect(outcomeDraws.get("coral-cannon")[0](floats)).toEqual(caught.outcome);
  expect(await site.ledgerProblems()).toEqual([]);
});

test("a shot at a fish of another game, or at none, is refused with no debit", async () => {
  const player = await playerAtNonce(site, 1);
  for (const fish of ["megalodon", "constructor", undefined, 100]) {
    expect(await shoot(player, fish)).toMatchObject({ status: 400, field: "bet.fish" });
  }
  expect(await player.balance()).toBe("1000.00");
});

test("eight shots may arrive together, and then one every 250 ms across all fishing games", async () => {
  const player = await playerAtNonce(site, 1);
  site.clock.set(site.clock.now());
  const burst = await Promise.all(Array.from({ length: 10 }, () => shoot(player, "shark")));
  expect(burst.filter(({ success }) => success)).toHaveLength(8);
  expect(pesos(await player.balance())).toBe(pesos("920"));

  site.clock.advance(249);
  expect(await shoot(player, "koi", "golden-koi")).toMatchObject({
    status: 429,
    message: "The cannon fires at most 4 shots a second.",
  });
  site.clock.advance(1);
  expect((await shoot(player, "koi", "golden-koi")).value.nonce).toBe(9);
  expect((await shoot(player, "shark")).errorCode).toBe("shot_too_soon");
});
