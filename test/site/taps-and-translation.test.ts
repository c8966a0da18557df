import { beforeEach, expect, test } from "vitest";
import { forEachGroup } from "#maths/game-groups";
import { saveSettings } from "#modules/base/settings";
import { vipSettings } from "#modules/business/club";
import { visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { addTransferMethod, readyPlayer } from "../cashier/support.ts";
import { type Finger, newTally, openFinger } from "./sweep/finger.ts";
import { roundsOf } from "./sweep/game-recipes.ts";
import { moneyRecipes } from "./sweep/money-recipes.ts";

const START = "2027-03-01T04:00:01Z";
const GAPS = [100, 300, 500];
const SLOWEST_PACE = 3_000;

const site = await siteForSuite();
site.clock.set(START);
beforeEach(() => site.clock.set(START));
const staff = await newStaff(site);
const world = { site, staff };
const tally = newTally(site);
await addTransferMethod(staff);
await saveSettings(site.platform, vipSettings, {
  levels: [{ name: "Bronze", validBets: 0, reward: 0, rebates: forEachGroup(() => 0.5) }],
});

/** The whole catalogue, less what a vendor draws. Each game has the address that its tile opens. */
async function listOurGames() {
  const player = await site.newPlayer();
  const { games, totalPages } = await player.value("GET /wps/relay/games?pageSize=100");
  expect(totalPages).toBe(1);
  const launched = [];
  for (const game of games) {
    const launch = await player.value(`GET /wps/game/launchGame?gameId=${game.gameId}`);
    launched.push({ ...game, ...launch });
  }
  return launched.filter(({ inFrame }) => !inFrame);
}

const games = await listOurGames();
const gameTypes = [...new Set(games.map(({ gameType }) => gameType))];

async function sweep(finger: Finger, name: string, gap: number, act: () => Promise<void>) {
  finger.gap = gap;
  site.clock.advance(SLOWEST_PACE);
  try {
    await act();
    await finger.expectCurrent();
  } catch (cause) {
    throw new Error(`${name}, with ${gap} ms between taps`, { cause });
  }
}

test.each(gameTypes)("under translation, a double tap acts once in each %s game", async (type) => {
  const finger = await openFinger(site, await site.newPlayer({ deposit: "5000" }), tally);
  const ofType = games.filter(({ gameType }) => gameType === type);
  for (const { play, game, gap } of roundsOf(ofType, GAPS)) {
    await sweep(finger, game.gameId, gap, () => play(finger, game, world));
  }
});

test.each(Object.keys(moneyRecipes))(
  "under translation, a double tap acts once in %s",
  async (name) => {
    const finger = await openFinger(site, await readyPlayer(site, staff), tally);
    for (const gap of GAPS) await sweep(finger, name, gap, () => moneyRecipes[name](finger, world));
  },
);

test("the sweep reached every route that moves a player's money, and every control it saw", () => {
  const { routes, reached, seen, doubleTapped } = tally;
  expect(routes.filter((route) => !reached.has(route))).toEqual([]);
  expect([...seen].filter((words) => !doubleTapped.has(words))).toEqual([]);
});

test("a double Enter is one action, on a button or in a field, until something is typed", async () => {
  const finger = await openFinger(site, await site.newPlayer({ deposit: "100" }), tally);
  const enter = () => finger.page.keyboard.press("Enter");
  finger.gap = 500;
  await finger.open("/m/fairness");
  for (const clientSeed of ["first", "second"]) {
    await finger.type("Next client seed", clientSeed);
    await finger.twice(enter, 1);
  }

  await finger.open("/m/play/jacks-or-better");
  await finger.sees(() => finger.page.locator("button[type=submit][aria-disabled=false]"));
  await finger.button("Deal").focus();
  await finger.twice(enter, 1);
  await finger.expectCurrent();
});

test("a cashier's double click on Approve does not also claim the withdrawal", async () => {
  const player = await readyPlayer(site, staff);
  const { id } = (await player.withdraw("200")).value;
  const { page } = await openDesk(site, staff);
  const actions = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/actions")) actions.push(request.postDataJSON().action);
  });
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await visit(page, `/admin/withdrawals?id=${id}`);

  await button("Approve").click();
  await button("Claim to pay").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await button("Reject").click();
  await page.getByRole("dialog").waitFor();
  expect(actions).toEqual(["approve"]);
  expect(await player.statusOf(id)).toBe("approved");
});
