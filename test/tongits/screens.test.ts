import { expect, onTestFinished, test } from "vitest";
import { botMove } from "#maths/games/tongits/bot";
import { cardsOf } from "#maths/games/tongits/moves";
import { pesos, sumOf } from "#maths/money";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { runCommand, startServer } from "../../scripts/built-command.ts";
import { DEALERS_DECK, newTongitsTable } from "./support.ts";

const site = await siteForSuite();

async function startProcess(port = "0") {
  const flags = ["--database-url", site.environment.DATABASE_URL, "--no-rate-limits"];
  const server = await startServer([...flags, "--port", port]);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

async function openTable(server, table) {
  const player = await site.newPlayer({ deposit: "1000" });
  await table.buyIn(player, "300");
  await table.setSeat(player, "sittingOut");
  const phone = await openPhone(server, {
    player,
    width: 320,
    height: 640,
    reducedMotion: "reduce",
  });
  const { page } = phone;
  await visit(page, `/m/play/tongits?table=${table.tableId}`);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  // A card's middle may lie under its neighbour.
  const tap = (card) => page.locator(`[data-card="${card}"]`).click({ position: { x: 12, y: 14 } });
  return { ...phone, player, press, tap };
}

const BUTTONS = {
  draw: "Pick a card",
  take: /^Take /,
  callDraw: "Call a draw",
  meld: "Expose",
  layOff: "Sapaw",
  discard: "Discard",
  fold: "Fold",
  challenge: "Challenge",
};

/** Whoever is in turn plays as a bot would, but calls a draw as soon as it can. */
async function playMove(table, phones) {
  const { tongits: before } = await table.look(phones[0].player);
  const { player, page, press, tap } = phones[before.players[before.turn].position];
  const { tongits: hand } = await table.look(player);
  const sight = { ...hand, cards: hand.players[hand.turn].cards };
  const move = hand.mayCall ? { kind: "callDraw" } : botMove(sight, 1);
  await expect.poll(() => page.locator("[data-card]").count()).toBe(sight.cards.length);
  if (move.kind !== "take") for (const card of cardsOf(move)) await tap(card);
  await press(BUTTONS[move.kind]);
  // The processes' clocks differ, so one of them may clear a finished hand at once.
  const readHand = async () =>
    (await table.look(player)).tongits ??
    (await player.value(`GET /wps/poker/hand?handId=${hand.id}`)).tongits;
  await expect.poll(async () => (await readHand()).step).toBe(hand.step + 1);
  return readHand();
}

test("three browsers shuffle a stacked deck with their seeds, and play the hand out through a kill -9", {
  timeout: 180_000,
}, async () => {
  const doomed = await startProcess();
  const staff = await newStaff(site);
  const table = await newTongitsTable(site, staff);
  const phones = [];
  for (const server of [doomed, site, site]) phones.push(await openTable(server, table));
  const [first] = phones;
  for (const { player } of phones) {
    await expect.poll(async () => (await table.look(player)).myPledge).not.toBeNull();
  }

  // A stopped clock, ahead of the other process's, lets no slow browser miss the wait for seeds.
  site.clock.set(new Date(Date.now() + 60_000));
  for (const { player } of phones) await table.setSeat(player, "playing");
  site.clock.advance(10_000);
  await expect.poll(async () => (await table.look(first.player)).tongits).not.toBeNull();
  for (const { player } of phones) await table.setSeat(player, "sittingOut");
  const dealt = (await table.look(first.player)).tongits.players[0].cards;
  expect(dealt).not.toEqual(DEALERS_DECK.filter((_, turn) => turn % 3 === 0));
  await first.page.getByRole("button", { name: "Discard", exact: true }).waitFor();
  await expectAccessible(first.page);

  let hand = await playMove(table, phones);
  expect(phones.flatMap(({ errors }) => errors)).toEqual([]);
  await doomed.stop("SIGKILL");
  expect(await site.ledgerProblems()).toEqual([]);
  await startProcess(new URL(doomed.url).port);
  while (!hand.result) hand = await playMove(table, phones);

  await first.press("Hand history");
  await first.press(new RegExp(table.terms.name));
  await expectText(first.page.getByTestId("verdict")).toMatch(
    /cards match.*Your own seed shuffled/,
  );
  await expectAccessible(first.page);
  const { seeds } = await staff.value(`GET /admin/api/poker/hands/${hand.id}`);
  expect(seeds).toEqual(["given", "given", "given"]);

  const download = first.page.waitForEvent("download");
  await first.press("Download the proof");
  const file = await (await download).path();
  expect(JSON.parse((await runCommand(["verify-round", file])).stdout)).toEqual({
    sound: true,
    checks: { deck: true, seeds: true, cards: true, play: true, pledges: true, ownSeed: true },
  });
  await visit(first.page, "/m/fairness");
  await first.page.getByLabel("Proof file").setInputFiles(file);
  await expectText(first.page.getByTestId("verdict")).toMatch(/^This hand checks out.*3 of 3/);

  for (const { player } of phones) await table.setSeat(player, "leaving");
  const balances = await Promise.all(phones.map(({ player }) => player.balance()));
  expect(sumOf([...balances, hand.result.rake].map(pesos))).toBe(pesos("3000"));
  expect(await site.ledgerProblems()).toEqual([]);

  const desk = await openDesk(site, staff);
  await visit(desk.page, `/admin/poker/hands?hand=${hand.id}`);
  await desk.page.getByText(/^Won (by|when|in)/).waitFor();
});
