import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect, test } from "vitest";
import { beaconDueAt, beaconRoundAfter, randomnessOf } from "#maths/beacon";
import { mathsOf, tableGames } from "#maths/games/table-games";
import { checkRoundProof } from "#maths/proofs/round-proof";
import { sharedRoundFloats } from "#maths/shared-round";
import { timesOf } from "#maths/tables/timetable";
import { isBeaconSigned } from "#maths/verify-beacon";
import { completeDueDraws } from "#modules/products/lottery";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { signSandboxBeacon } from "../../src/server/adapters/sandbox/beacon.ts";
import { decide, gameOf, order, reachDraw, ticketsOf } from "../lottery/support.ts";
import { sandboxRandomness, startRound } from "../tables/support.ts";

/** As drand published them. */
const PUBLISHED = {
  42: "95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689319bccf79a9c8ce430a91b811fbfaf763900bc998b5d686a",
  123: "b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92",
};
const RANDOMNESS_OF_123 = "fb8f7bc29bf24db51871ec8c79f3a1e4bd0557bc0dfcee9ed1d924e69d1c60dc";

/** One relay lies, one is broken, and the honest one can be switched off. */
const relays = { isUp: false, asked: new Set<string>() };
const server = createServer(({ url }, reply) => {
  const [, relay, hash, , round] = url.split("/");
  relays.asked.add(`${hash.slice(0, 8)} ${round}`);
  const signature =
    relay === "liar" ? PUBLISHED[42] : relays.isUp && relay === "honest" && PUBLISHED[round];
  reply.writeHead(signature ? 200 : 502).end(JSON.stringify({ round: Number(round), signature }));
}).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => void server.close());
const BEACON_RELAYS = ["liar", "broken", "honest"]
  .map((name) => `http://127.0.0.1:${server.address().port}/${name}`)
  .join();

const demo = await siteForSuite();
const connected = await siteForSuite({ env: { BEACON_RELAYS } });

test("drand's published rounds verify, and a wrong round, key or signature does not", () => {
  const isSigned = (chain, round, signature) => isBeaconSigned({ chain, round, signature });

  expect([
    isSigned("quicknet", 42, PUBLISHED[42]),
    isSigned("quicknet", 123, PUBLISHED[123]),
  ]).toEqual([true, true]);
  expect(randomnessOf(PUBLISHED[123])).toBe(RANDOMNESS_OF_123);
  expect(isSigned("sandbox", 42, signSandboxBeacon(42))).toBe(true);
  const forgeries = [
    ["quicknet", 43, PUBLISHED[42]],
    ["sandbox", 42, PUBLISHED[42]],
    ["quicknet", 42, signSandboxBeacon(42)],
    ["quicknet", 42, PUBLISHED[42].replace(/a$/, "b")],
    ["quicknet", 42, `c0${"0".repeat(94)}`],
    ["quicknet", 42, ""],
  ];
  expect(forgeries.filter((forgery) => isSigned(...forgery))).toEqual([]);
});

test("a round's beacon comes at least 2 s after its close, and costs a table under 5 s", () => {
  expect(new Date(beaconDueAt(1)).toISOString()).toBe("2023-08-23T15:09:27.000Z");
  expect([0, 1_000, 1_001].map((late) => beaconRoundAfter(beaconDueAt(41) + late))).toEqual([
    42, 42, 43,
  ]);
  for (const gameId of Object.keys(tableGames)) {
    for (const round of [60_000_000, 60_000_001, 60_000_002]) {
      const { closesAt, drawsAt, paysAt, endsAt } = timesOf(gameId, round);
      expect([2_000, 3_000, 4_000], gameId).toContain(drawsAt - closesAt);
      expect(endsAt - paysAt, gameId).toBeGreaterThanOrEqual(3_000);
    }
  }
});

test("an operator who knows the server seed and adds bets changes nothing", async () => {
  const [player, operator] = [
    await demo.newPlayer({ deposit: "100" }),
    await demo.newPlayer({ deposit: "100" }),
  ];
  const table = startRound(demo, "roulette");
  const { beacon } = (await table.look(player)).current;
  const stored = demo.db.selectFrom("tableRounds").selectAll().where("round", "=", table.round);
  const serverSeed = demo.platform.keyring
    .open((await stored.executeTakeFirst()).sealedServerSeed)
    .toString();
  const beforeAnyBet = mathsOf("roulette").draw(
    sharedRoundFloats(serverSeed, sandboxRandomness(beacon.round)),
  );

  await table.bet(player, `number-${beforeAnyBet} 1`);
  for (let added = 0; added < 10; added += 1)
    expect((await table.bet(operator, "red 1")).success).toBe(true);
  table.goTo("paysAt");

  expect((await table.look(player)).current).toMatchObject({
    outcome: beforeAnyBet,
    beacon: { round: beacon.round },
  });
  expect(await player.balance()).toBe("135.00");
});

test("a table round and a draw that were opened without a beacon finish on their bets' ids", async () => {
  const player = await demo.newPlayer({ deposit: "100" });
  const table = startRound(demo, "roulette");
  await table.look(player);
  const game = await gameOf(demo, "five-5m");
  for (const name of ["tableRounds", "lotteryDraws"]) {
    await demo.db
      .updateTable(name)
      .set({ beaconChain: null, beaconRound: null })
      .where("state", "=", "open")
      .execute();
  }
  const { value: chips } = await table.bet(player, "red 1");
  const { value: ticket } = await order(player, game, [["size", "big", "1"]]);

  table.goTo("closesAt");
  const clientSeed = createHash("sha256").update(chips.roundId).digest("hex");
  expect((await table.look(player)).current).toMatchObject({
    state: "drawn",
    beacon: null,
    clientSeed,
  });
  demo.clock.advance(600_000);
  await table.look(player);
  await completeDueDraws(demo.platform);
  for (const { roundId } of [chips, ticket]) {
    const { findings } = checkRoundProof(
      await player.value(`GET /wps/member/records/bets/${roundId}/proof`),
    );
    expect(findings).toEqual(
      ["seed", "betIds", "outcome", "payout"].map((claim) => ({ claim, holds: true })),
    );
  }
});

test("staff can cancel a draw only until its beacon round may exist", async () => {
  const staff = await newStaff(demo);
  const [early, late] = [await gameOf(demo, "five-1m"), await gameOf(demo, "thai-1m")];
  expect(late.beacon).toMatchObject({ dueAt: late.drawsAt, signature: null });

  demo.clock.set(new Date(Date.parse(late.drawsAt) - 2_001));
  expect((await decide(staff, early, "cancel")).success).toBe(true);
  demo.clock.set(new Date(Date.parse(late.drawsAt) - 2_000));
  expect((await decide(staff, late, "cancel")).errorCode).toBe("draw_is_decided");
});

test("with the beacon down, rounds wait with their bets safe, staff are told, and the same beacon round ends them", async () => {
  const site = connected;
  const [player, staff] = [await site.newPlayer({ deposit: "100" }), await newStaff(site)];
  const table = startRound(site, "roulette");
  await table.look(player);
  const game = await gameOf(site, "five-1m");
  await table.bet(player, "red 10, black 10, number-0 1");
  await order(player, game, [
    ["size", "big", "10"],
    ["size", "small", "10"],
  ]);
  // No later round's signature is known here.
  for (const name of ["tableRounds", "lotteryDraws"]) {
    await site.db.updateTable(name).set({ beaconChain: "quicknet", beaconRound: 123 }).execute();
  }
  relays.asked.clear();

  table.goTo("endsAt", 1_000);
  const waiting = await table.look(player);
  expect(waiting.current).toMatchObject({ round: table.round, state: "open", outcome: null });
  const onNext = {
    gameId: "roulette",
    round: waiting.next.round,
    chips: [{ spot: "red", stake: "1" }],
  };
  expect((await player.call("POST /wps/tables/bets", onNext)).errorCode).toBe(
    "table_waits_for_beacon",
  );
  const readMetrics = async () => (await fetch(`${site.url}/metrics`)).text();
  await expect.poll(readMetrics, { timeout: 40_000 }).toMatch(/^evenhand_beacon_down 1$/m);
  expect(JSON.stringify(await staff.value("GET /admin/api/troubles"))).toContain(
    "No drand relay answers",
  );

  const other = startRound(site, "baccarat");
  await other.look(player);
  expect((await other.bet(player, "banker 10")).errorCode).toBe("table_waits_for_beacon");
  // Or it would ask for a signature that is not known here.
  await site.db.updateTable("tableRounds").set({ beaconRound: 123 }).execute();

  await reachDraw(site, { drawsAt: new Date(Date.parse(game.drawsAt) + 300_000) });
  expect((await table.look(player)).next.round).toBe(table.round + 1);
  expect(await gameOf(site, "five-1m")).toBeUndefined();
  expect(await player.balance()).toBe("59.00");
  expect([...relays.asked]).toEqual(["52db9ba7 123"]);

  relays.isUp = true;
  const readRound = () => site.visitor.value(`GET /wps/tables/roulette/rounds/${table.round}`);
  await expect.poll(readRound).toMatchObject({
    state: "paid",
    clientSeed: RANDOMNESS_OF_123,
    beacon: { chain: "quicknet", round: 123, signature: PUBLISHED[123] },
  });
  await expect
    .poll(() => ticketsOf(player))
    .toMatchObject([{ payout: "18.40", draw: { clientSeed: RANDOMNESS_OF_123 } }]);
  expect(await player.balance()).toBe((await readRound()).outcome === 0 ? "113.40" : "97.40");
  expect((await table.look(player)).current.round).toBeGreaterThan(table.round + 1);
  expect(await site.ledgerProblems()).toEqual([]);
});
