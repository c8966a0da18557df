import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { floatsOf } from "#maths/fairness";
import { isSlotId } from "#maths/games/slots/versions";
import { outcomeDraws } from "#maths/outcomes";
import { siteForSuite } from "#test/site";
import { playerAtNonce } from "./known-seeds.ts";

const site = await siteForSuite();

function spin(player, gameId = "neon-sevens", headers = {}) {
  return player.call("POST /wps/game/play", { gameId, stake: "10", bet: {} }, headers);
}

test("a spin pays its lines, and a round with free spins is paid whole", async () => {
  const lucky = await playerAtNonce(site, 3);
  expect((await spin(lucky)).value).toMatchObject({
    outcome: { stops: [[13, 3, 1, 17, 13]], credits: 190 },
    payout: "190.00",
    sumBalance: "1180.00",
  });

  const { value: feature } = await spin(await playerAtNonce(site, 224));
  expect(feature.outcome.stops).toHaveLength(6);
  expect(feature).toMatchObject({ payout: "60.00", sumBalance: "1050.00" });
  expect(await site.ledgerProblems()).toEqual([]);
});

test("a second spin after 2,499 ms is refused with no debit, even on another slot", async () => {
  const player = await playerAtNonce(site, 1);
  site.clock.set(site.clock.now());
  const first = await spin(player, "neon-sevens", { "idempotency-key": "first" });

  site.clock.advance(2_499);
  expect(await spin(player, "moon-wolf")).toMatchObject({
    status: 429,
    errorCode: "spin_too_soon",
  });
  expect((await spin(player, "neon-sevens", { "idempotency-key": "first" })).value).toEqual(
    first.value,
  );
  expect(await player.balance()).toBe("990.00");

  site.clock.advance(1);
  expect((await spin(player)).value.nonce).toBe(2);
});

test("a refused bet uses no nonce", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const refusals = [
    await player.rollDice("500"),
    await player.rollDice("0.50"),
    await player.rollDice("10", "no such target", { over: 98.01 }),
    await player.rollDice("10", "both sides", { over: 50, under: 50 }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([422, 422, 400, 400]);
  expect((await player.rollDice("10")).value.nonce).toBe(1);
});

test("rotating reveals a seed that was secret until then and recomputes its rounds", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  const before = await player.value("GET /wps/game/seeds");
  const { value: roll } = await player.rollDice("10");
  const { value: slot } = await spin(player, "ember-dragon");
  const detail = await player.value(`GET /wps/member/records/bets/${roll.roundId}`);
  const stored = await site.db.selectFrom("seedPairs").selectAll().execute();

  const after = await player.value("POST /wps/game/seeds/rotate", { clientSeed: "my own" });

  expect(after.active).toMatchObject({
    serverSeedHash: before.nextServerSeedHash,
    serverSeed: null,
    clientSeed: "my own",
    nonce: 0,
  });
  const [{ serverSeed, clientSeed }] = after.revealed;
  expect(createHash("sha256").update(serverSeed).digest("hex")).toBe(before.active.serverSeedHash);
  const floatsAt = (nonce) => floatsOf({ serverSeed, clientSeed, nonce });
  expect(outcomeDraws.get("dice")[0](floatsAt(1))).toBe(roll.outcome);
  expect(outcomeDraws.get("ember-dragon")[0](floatsAt(2))).toEqual(slot.outcome);
  const seenBefore = [before, roll, slot, detail, stored.map((row) => Object.values(row).join())];
  expect(JSON.stringify(seenBefore)).not.toContain(serverSeed);
});

test("every studio, the jackpot class and each minimum bet narrow the slots differently", async () => {
  const count = async (filter: string) =>
    (
      await site.visitor.value(`GET /wps/relay/games?gameType=RNG&pageSize=100&${filter}`)
    ).games.filter(({ gameId }) => isSlotId(gameId)).length;
  const counts = (name: string, values: string[]) =>
    Promise.all(values.map((value) => count(`${name}=${value}`)));
  const studios = ["ORIGINALS", "LANTERN", "AMIHAN", "GILDED", "YELLOWBELL"];

  expect(await count("")).toBe(33);
  expect(
    await counts(
      "vassalage",
      studios.map((name) => `EH_${name}`),
    ),
  ).toEqual([5, 7, 7, 7, 7]);
  expect(await count("gameClassify=JP")).toBe(6);
  expect(await counts("minBet", ["0.01", "0.05", "0.1", "0.5", "0.75"])).toEqual([
    4, 9, 16, 22, 27,
  ]);
});
