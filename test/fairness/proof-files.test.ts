import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { checkProofFile } from "#contract/proof-files";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { runCommand } from "../../scripts/built-command.ts";
import { signSandboxBeacon } from "../../src/server/adapters/sandbox/beacon.ts";
import { playerAtNonce, SERVER_SEED } from "../games/known-seeds.ts";
import { gameOf, order, reachDraw } from "../lottery/support.ts";
import { startRound } from "../tables/support.ts";

const site = await siteForSuite();
const folder = mkdtempSync(join(inject("scratchFolder"), "proofs-"));
const proofOf = (player, roundId) => player.call(`GET /wps/member/records/bets/${roundId}/proof`);

async function failedClaimsOf(proof) {
  const { findings } = await checkProofFile(new Blob([JSON.stringify(proof)]));
  return findings.filter(({ holds }) => !holds).map(({ claim }) => claim);
}

test("a round's proof is its owner's, and exists only once its seed is revealed", async () => {
  const [player, other] = [await playerAtNonce(site, 1), await site.newPlayer()];
  const { roundId } = (await player.rollDice("10")).value;
  expect((await proofOf(player, roundId)).errorCode).toBe("seed_not_revealed");
  await player.value("POST /wps/game/seeds/rotate", {});
  expect((await proofOf(other, roundId)).status).toBe(404);

  const reply = await proofOf(player, roundId);
  expect(reply.value).toMatchObject({
    serverSeed: SERVER_SEED,
    bet: { outcome: 77.18, payout: "19.80" },
  });
  expect(await failedClaimsOf(reply)).toEqual([]);
  expect(await failedClaimsOf({ ...reply.value, serverSeedHash: "0" })).toEqual(["seed"]);
});

test("each change to a bingo bet's or a ticket's proof fails the claim that it touches", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const room = startRound(site, "rush-bingo");
  await room.look(player);
  const game = await gameOf(site, "five-1m");
  const { value: cards } = await room.bet(player, "card 1");
  const { value: ticket } = await order(player, game, [
    ["size", "big", "10"],
    ["size", "small", "10"],
  ]);
  room.goTo("drawsAt");
  await room.look(player);
  const inPublic = () => site.visitor.call(`GET /wps/tables/rush-bingo/rounds/${room.round}/proof`);
  expect((await inPublic()).errorCode).toBe("seed_not_revealed");
  await reachDraw(site, game);
  await room.look(player);

  const { value: proof } = await proofOf(player, cards.roundId);
  const { shared, bet } = proof;
  const { value: ticketProof } = await proofOf(player, ticket.roundId);
  const cases = [
    [proof, []],
    [await inPublic(), []],
    [await site.visitor.call(`GET /lgw/draws/proof?gameId=five-1m&issue=${game.issue}`), []],
    [ticketProof, []],
    [{ ...ticketProof, bet: { ...ticketProof.bet, payout: "18.39" } }, ["payout"]],
    [
      { ...proof, shared: { ...shared, beacon: { ...shared.beacon, chain: "quicknet" } } },
      ["beacon"],
    ],
    [{ ...proof, shared: { ...shared, closesAt: game.drawsAt } }, ["beaconTime"]],
    [{ ...proof, shared: undefined }, ["beacon"]],
    [
      { ...ticketProof, shared: { ...ticketProof.shared, drawsAt: ticketProof.shared.closesAt } },
      ["beaconTime"],
    ],
    [{ ...proof, shared: { ...shared, drawn: shared.drawn.toReversed() } }, ["outcome"]],
    [{ ...proof, bet: { ...bet, id: "999999" } }, ["cards"]],
  ];
  for (const [changed, claims] of cases) expect(await failedClaimsOf(changed)).toEqual(claims);

  // An operator who waits for the next beacon round, and moves the close to suit it.
  const round = shared.beacon.round + 1;
  const beacon = { ...shared.beacon, round, signature: signSandboxBeacon(round) };
  const later = new Date(Date.parse(shared.closesAt) + 3_000).toISOString();
  for (const closesAt of [shared.closesAt, later]) {
    const redrawn = { ...proof, shared: { ...shared, beacon, closesAt } };
    expect(await failedClaimsOf(redrawn)).toContain("beaconTime");
  }
});

test("a downloaded proof is checked by a phone that is offline, and by the command line", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const table = startRound(site, "roulette");
  await table.look(player);
  const { value: receipt } = await table.bet(player, "number-17 1");
  await table.arrange((pocket) => pocket === 17);
  table.goTo("paysAt");
  await table.look(player);
  const { page, context } = await openPhone(site, { player, width: 320 });
  await visit(page, `/m/fairness?round=${receipt.roundId}`);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the proof" }).click();
  const [sound, forged, other] = ["sound", "forged", "other"].map((name) => join(folder, name));
  await (await download).saveAs(sound);
  writeFileSync(forged, readFileSync(sound, "utf8").replace('"36.00"', '"3.60"'));
  writeFileSync(other, "Name,Date of birth");

  await visit(page, "/m/fairness");
  const choose = (path) => page.getByLabel("Proof file").setInputFiles(path);
  await choose(other);
  await page.getByText("That is not a proof file").waitFor();
  await context.setOffline(true);
  await choose(sound);
  await expectText(page.getByTestId("verdict")).toMatch(/^This round checks out/);
  await choose(forged);
  await expectText(page.getByTestId("verdict")).toContain("pays ₱36.00, but you were paid ₱3.60");
  await expectAccessible(page);

  const verify = (path) => runCommand(["verify-round", path]);
  const [passed, failed, refused] = await Promise.all([sound, forged, other].map(verify));
  expect([passed.status, failed.status, refused.status]).toEqual([0, 1, 1]);
  expect(JSON.parse(passed.stdout)).toMatchObject({ sound: true, beacon: "sandbox", outcome: 17 });
  expect(JSON.parse(failed.stdout).checks).toMatchObject({ outcome: true, payout: false });
  expect(refused.stderr).toContain("That is not a proof file");
});
