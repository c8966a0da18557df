import { afterAll, expect, test } from "vitest";
import { pledgeOf } from "#maths/poker/seeds";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { faultsOf, newTable, waiterAt } from "./support.ts";

const site = await siteForSuite();
site.clock.set(new Date());
const staff = await newStaff(site);
afterAll(async () => expect(await site.ledgerProblems()).toEqual([]));

const newPlayer = () => site.newPlayer({ deposit: "1000" });
const wait = waiterAt(site);

const [HONEST, OTHER] = ["a".repeat(64), "b".repeat(64)];

/** The deck is stacked to give the first player aces. */
async function seatTwo() {
  const table = await newTable(site, staff);
  const [shill, honest] = [await newPlayer(), await newPlayer()];
  for (const player of [shill, honest]) await table.buyIn(player, "200");
  const { tableId } = table;
  const deckHash = (await table.look(honest)).nextDeckHash;
  const pledge = (player, seed, hash = deckHash) =>
    player.call("PUT /wps/poker/pledge", {
      tableId,
      deckHash: hash,
      pledge: pledgeOf(hash, seed),
    });
  const give = (player, handId, seed) =>
    player.call("PUT /wps/poker/seed", { tableId, handId, seed });
  return { ...table, shill, honest, pledge, give };
}

test("one honest seed undoes a stacked deck, and the proof says whose seeds are in", async () => {
  const table = await seatTwo();
  const { shill, honest, pledge, give, look, move } = table;
  await pledge(honest, HONEST);
  const { shuffle, hand } = await wait(table, honest);
  expect([hand, shuffle.isWaitingForMe]).toEqual([null, true]);
  expect((await give(honest, shuffle.handId, HONEST)).success).toBe(true);

  await move(honest, "raise", "200");
  const { players, board } = (await move(shill, "call")).value.hand;
  const dealt = [...players.flatMap(({ cards }) => cards), ...board];
  expect(dealt).not.toEqual(["AS", "AH", "KS", "KH", "2C", "7D", "9C", "JD", "3C"]);
  const { proof } = await honest.value(`GET /wps/poker/hand?handId=${shuffle.handId}`);
  expect(
    faultsOf({ ...proof, ownNote: { seed: HONEST, place: 1, pledges: shuffle.pledges } }),
  ).toEqual([]);
  const { seeds } = await staff.value(`GET /admin/api/poker/hands/${shuffle.handId}`);
  expect(seeds).toEqual(["none", "given"]);
  expect((await look(honest)).myPledge).toBeNull();
});

test("whoever has seen another's seed can no longer choose their own, and holds nobody up for long", async () => {
  const table = await seatTwo();
  const { shill, honest, pledge, give, tableId } = table;
  expect((await pledge(shill, OTHER, HONEST)).errorCode).toBe("poker_seed_too_late");
  expect((await pledge(await newPlayer(), OTHER)).errorCode).toBe("poker_not_seated");
  await pledge(shill, OTHER);
  await pledge(honest, HONEST);
  const { handId } = (await wait(table, honest)).shuffle;
  await give(honest, handId, HONEST);

  const chosen = "c".repeat(64);
  expect((await pledge(shill, chosen)).errorCode).toBe("poker_seed_too_late");
  expect((await give(shill, handId, chosen)).errorCode).toBe("poker_seed_not_pledged");
  const early = await honest.call("POST /wps/poker/move", {
    tableId,
    handId,
    step: 0,
    kind: "call",
  });
  expect(early.errorCode).toBe("poker_not_allowed");

  const { hand } = await wait(table, shill);
  expect((await give(shill, handId, OTHER)).errorCode).toBe("poker_seed_too_late");
  expect((await table.look(shill)).hand).toEqual(hand);
  await table.move(honest, "fold");
  const { seeds } = await staff.value(`GET /admin/api/poker/hands/${handId}`);
  expect(seeds).toEqual(["withheld", "given"]);
});
