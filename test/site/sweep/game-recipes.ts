import { slotVersions } from "#maths/games/slots/versions";
import { isTableId } from "#maths/games/table-games";
import { startFlight } from "../../games/crash-support.ts";
import { newTable } from "../../poker/support.ts";
import { deskOf } from "../../sports/support.ts";
import { startRound } from "../../tables/support.ts";
import { cards, newTongitsTable } from "../../tongits/support.ts";
import type { Finger } from "./finger.ts";

/** Plays one round of a game, with a double tap on each control that spends. */
type Recipe = (finger: Finger, game, world: { site; staff }) => Promise<void>;

const roundEnds = (finger: Finger) =>
  finger.sees(() => finger.top().locator("button[type=submit][aria-disabled=false]"));

/** For a game whose main control plays a round, once these buttons are chosen. */
function oneTap(...choices: string[]): Recipe {
  return async (finger, { url }) => {
    await finger.open(url);
    for (const name of choices) await finger.tap(name);
    await finger.spend();
    await roundEnds(finger);
  };
}

const slot = oneTap();

const scratch: Recipe = async (finger, { url }) => {
  await finger.open(url);
  await finger.spend();
  await finger.doubleTap("Scratch it all");
  await roundEnds(finger);
};

const videoPoker: Recipe = async (finger, { url }) => {
  await finger.open(url);
  await finger.spend("Deal");
  await finger.spend("Draw");
  await roundEnds(finger);
};

const lucky9: Recipe = async (finger, { url }) => {
  await finger.open(url);
  await finger.spend("Deal");
  await roundEnds(finger);
  while ((await finger.button("Take a card").count()) === 0) {
    await finger.spend("Stand");
    await finger.spend("Deal");
    await roundEnds(finger);
  }
  for (const name of ["Take a card", "Deal", "Stand"]) await finger.spend(name);
  await roundEnds(finger);
};

const crash: Recipe = async (finger, { url }, { site }) => {
  const flight = await startFlight(site, finger.player, [1.6, 1.7]);
  await finger.open(url);
  await finger.spend("Bet");
  await flight.takeOff();
  await flight.flyTo(3_000);
  await finger.spend("Cash out");
  await flight.flyTo(6_000);
  await flight.pay();
};

const mines: Recipe = async (finger, { url }) => {
  await finger.open(url);
  do {
    await finger.spend("Start");
    await finger.tap("Rules");
    await finger.doubleTap("Close");
    await finger.spend("Tile 1");
    await roundEnds(finger);
  } while ((await finger.button("Cash out").count()) === 0);
  await finger.spend("Cash out");
  await roundEnds(finger);
};

const fishing: Recipe = async (finger, { url }) => {
  await finger.open(url);
  await finger.spend("Fire");
  await finger.tap("Rules");
  await finger.doubleTap("Close");
  await finger.spendTwice(finger.page.getByTestId("sea"));
};

const sharedTable: Recipe = async (finger, { gameId, url }, { site }) => {
  const { goTo } = startRound(site, gameId);
  await finger.open(url);
  if (!gameId.endsWith("bingo")) await finger.tap(/ to 1$/);
  await finger.spend();
  await finger.expectCurrent();
  goTo("paysAt");
  await finger.clock.skip(10_000);
  await finger.sees(() => finger.page.locator("[data-phase=paid]"));
};

const cashPoker: Recipe = async (finger, { gameId, url }, { site, staff }) => {
  const table = await newTable(site, staff, { seatCount: gameId === "holdem" ? 6 : 2 });
  const rival = await site.newPlayer({ deposit: "200" });
  await table.buyIn(rival, "200");
  await finger.open(`${url}?table=${table.tableId}`);
  await finger.openDialog("Take a seat");
  await finger.spend("Sit down");
  await finger.openDialog("Top up");
  await finger.spend("Add chips");
  site.clock.advance(2_000);
  await finger.spend(/^Call/);
  await finger.expectCurrent();
  await table.setSeat(finger.player, "leaving");
};

const practicePoker: Recipe = async (finger, { url }) => {
  await finger.open(url);
  await finger.tap("Practise");
  await finger.spend("Sit down");
};

const cashTongits: Recipe = async (finger, { url }, { site, staff }) => {
  const table = await newTongitsTable(site, staff);
  const [dealer, second] = await Promise.all([1, 2].map(() => site.newPlayer({ deposit: "200" })));
  const discard = (player, card: string) => table.play(player, { kind: "discard", card });
  for (const rival of [dealer, second]) await table.buyIn(rival, "200");
  // With no seed, the arranged deck is dealt as it lies.
  const pledges = "**/wps/poker/pledge";
  await finger.page.route(pledges, (route) => route.fulfill({ json: { success: true } }));
  await finger.open(`${url}?table=${table.tableId}`);
  await finger.openDialog("Take a seat");
  await finger.spend("Sit down");
  site.clock.advance(2_000);
  await table.play(dealer, { kind: "meld", cards: cards("5H 6H 7H 8H 9H") });
  await discard(dealer, "KD");
  await table.play(second, { kind: "draw" });
  await discard(second, "QH");

  await finger.spend(/^Last discard/);
  await finger.tap(/^10 of hearts/);
  await finger.spend(/^Lay off on/);
  await finger.tap(/^J of spades/);
  await finger.spend("Discard");
  for (const [rival, card] of [
    [dealer, "AS"],
    [second, "KS"],
  ]) {
    await table.play(rival, { kind: "draw" });
    await discard(rival, card);
  }
  await finger.spend(/^Stock/);
  await finger.expectCurrent();
  await table.setSeat(finger.player, "leaving");
  await finger.page.unroute(pledges);
};

const poker: Recipe = (finger, game, world) => {
  if (game.gameId.endsWith("-practice")) return practicePoker(finger, game, world);
  return (game.gameId === "tongits" ? cashTongits : cashPoker)(finger, game, world);
};

const lottery: Recipe = async (finger, { gameId }) => {
  await finger.open(`/m/startLottery?gameId=${gameId}`);
  await finger.tap("Quick pick");
  await finger.openDialog("Review slip");
  await finger.spend();
  await finger.sees(() => finger.top().getByText("Your slip is empty"));
};

const sports: Recipe = async (finger, { url }, { site }) => {
  const [, , , sport = "football"] = url.split("/");
  const markets = [{ kind: "total", line: "2.5", odds: { over: "1.50", under: "2.40" } }];
  await (await deskOf(site)).add({ sport, markets });
  await finger.open(url);
  await finger.tap(/^Over/);
  await finger.openDialog(/Bet slip/);
  await finger.type("Stake", "20");
  await finger.spend();
  // The second tap did not pick the odds that lay behind the slip.
  await finger.clock.poll(() => finger.button(/Bet slip|Place bet/).count()).toBe(0);
};

const byGameId: Record<string, Recipe> = {
  keno: oneTap("7"),
  "colour-game": oneTap("Yellow"),
  "lucky-scratch": scratch,
  "jacks-or-better": videoPoker,
  "lucky-9": lucky9,
  mines,
  crash,
};

const byGameType: Record<string, Recipe> = {
  FISH: fishing,
  PVP: poker,
  LOTT: lottery,
  ELOTT: lottery,
  SPORTS: sports,
};

function recipeOf({ gameId, gameType }): Recipe {
  if (gameId in slotVersions) return slot;
  if (isTableId(gameId)) return sharedTable;
  return byGameId[gameId] ?? byGameType[gameType] ?? oneTap();
}

/** Every game is played, and every screen at every gap: the games of one screen share them out. */
export function roundsOf(games, gaps: number[]) {
  const byRecipe = new Map<Recipe, unknown[]>();
  for (const game of games) {
    const play = recipeOf(game);
    byRecipe.set(play, [...(byRecipe.get(play) ?? []), game]);
  }
  return [...byRecipe].flatMap(([play, alike]) =>
    Array.from({ length: Math.max(alike.length, gaps.length) }, (_, turn) => ({
      play,
      game: alike[turn % alike.length],
      gap: gaps[turn % gaps.length],
    })),
  );
}
