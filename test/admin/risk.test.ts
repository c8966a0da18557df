import { expect, test } from "vitest";
import { pesos } from "#maths/money";
import { notePayoutAccounts } from "#modules/people/members";
import { DAY, MINUTE } from "#platform/clock";
import { expectAccessible, visit } from "#test/browser";
import { PASSWORD } from "#test/client";
import { createTestClock } from "#test/clock";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { demoPokerTables } from "../../src/server/demo/demo-poker.ts";
import { act, join, publish, rewardsOf } from "../promotions/support.ts";
import { logInAgain, publicIdOf } from "../protection/support.ts";
import { bet, deskOf } from "../sports/support.ts";
import { startRound } from "../tables/support.ts";

const clock = createTestClock();
clock.set("2026-11-20T04:00:00Z");
const site = await siteForSuite({ clock });
const staff = await newStaff(site);
const sports = await deskOf(site);

async function newPlayers(count: number, deposit?: string) {
  const players = [];
  while (players.length < count) players.push(await site.newPlayer(deposit ? { deposit } : {}));
  return players;
}

async function sharePayoutAccount(...players) {
  const fingerprint = players.map(({ username }) => username).join();
  for (const player of players)
    await notePayoutAccounts(site.db, [{ memberId: await site.memberIdOf(player), fingerprint }]);
}

/** Runs the detectors, and gives the open items of a kind that name any of these players. */
async function itemsOf(kind: string, players, reader = staff) {
  await site.platform.jobs.runNow("find-risks");
  const { list } = await reader.value(`GET /admin/api/risk?kind=${kind}`);
  const placeOf = ({ username }) => players.findIndex((player) => player.username === username);
  return list
    .map((item) => ({ ...item, places: item.players.map(placeOf) }))
    .filter(({ places }) => places.some((place) => place >= 0));
}

const evidenceOf = async ({ id }) =>
  (await staff.value(`GET /admin/api/risk/${id}`)).evidence.map(({ text }) => text);

test("a chain of three accounts is a cluster, and a couple or neighbours on one address are not", async () => {
  const players = await newPlayers(7);
  const login = ({ username }, headers = {}) =>
    site.visitor.call(
      "POST /wps/session/login",
      { type: "username", username, password: PASSWORD },
      headers,
    );
  const cookie = (await login(players[0])).headers
    .getSetCookie()
    .map((one) => one.split(";")[0])
    .join("; ");
  await login(players[1], { cookie });
  await sharePayoutAccount(players[1], players[2]);
  await sharePayoutAccount(players[3], players[4]);

  const items = await itemsOf("cluster", players);
  expect(items).toMatchObject([{ places: [0, 1, 2] }]);
  expect(await evidenceOf(items[0])).toEqual(["They share: device", "They share: payout account"]);

  const close = () =>
    staff.call(`POST /admin/api/risk/${items[0].id}/close`, {
      outcome: "no_concern",
      note: "A family",
    });
  expect([(await close()).status, (await close()).errorCode]).toEqual([200, "risk_item_closed"]);
  expect(await itemsOf("cluster", players)).toEqual([]);
  await sharePayoutAccount(players[2], players[5]);
  expect(await itemsOf("cluster", players)).toMatchObject([{ places: [0, 1, 2, 5] }]);
  await sharePayoutAccount(players[5], players[6]);
  expect(await itemsOf("cluster", players)).toMatchObject([{ places: [0, 1, 2, 5, 6] }]);
});

test("offers are abused by accounts that prove linked, or by one that barely plays, and not by a regular", async () => {
  const gift = { trigger: "join", reward: "amount", amount: "300", turnover: 0, timesPerMember: 3 };
  const offer = await publish(staff, gift, { title: "Gift" });
  const players = await newPlayers(6, "1000");
  const [first, second, spouse, partner, hunter, regular] = players;
  for (const player of [
    first,
    second,
    spouse,
    ...Array(3).fill(hunter),
    ...Array(3).fill(regular),
  ]) {
    await join(player, offer);
    await act(player, "claim", (await rewardsOf(site, player))[0]);
  }
  await sharePayoutAccount(first, second);
  await sharePayoutAccount(spouse, partner);
  await hunter.rollDice("100");
  await regular.rollDice("900");

  expect(await itemsOf("shared_offer", players)).toMatchObject([
    { places: [0, 1], summary: "2 linked accounts took the same offers, worth ₱600.00." },
  ]);
  expect(await itemsOf("offer_hunting", players)).toMatchObject([
    {
      places: [4],
      summary: "Claimed ₱900.00 from 3 offers in 30 days, and staked ₱100.00 in cash.",
    },
  ]);
});

test("chips that flow one way are found, and a close match, a weak player or one big pot are not", async () => {
  await demoPokerTables.run(site.platform);
  const table = await site.db.selectFrom("pokerTables").select("id").executeTakeFirstOrThrow();
  const players = await newPlayers(9);
  async function lose(loser: number, winner: number, ...amounts: string[]) {
    const [from, to] = [
      await site.memberIdOf(players[loser]),
      await site.memberIdOf(players[winner]),
    ];
    for (const net of amounts.map(pesos)) {
      const record = { sealedDeck: "", setup: "{}", moves: "[]", result: "{}" };
      const hand = {
        tableId: table.id,
        book: "real",
        startedAt: clock.now(),
        endedAt: clock.now(),
      };
      const hands = site.db.insertInto("pokerHands").values({ ...hand, ...record });
      const { id: handId } = await hands.returning("id").executeTakeFirstOrThrow();
      const shares = [
        { memberId: from, net: -net },
        { memberId: to, net },
      ];
      await site.db
        .insertInto("pokerHandPlayers")
        .values(shares.map((share) => ({ ...share, handId, rake: 0n })))
        .execute();
    }
  }
  await lose(0, 1, "2000", "2000", "2000");
  await lose(1, 0, "100");
  await lose(2, 3, "2000", "2000", "2000");
  await lose(3, 2, "1500", "500");
  await lose(4, 5, "2000", "2000", "2000");
  await lose(4, 6, "2000", "2000");
  await lose(7, 8, "20000");

  expect(await itemsOf("chip_flow", players)).toMatchObject([
    { places: [0, 1], summary: "₱6,000.00 went one way in 3 hands, and ₱100.00 came back." },
  ]);
});

test("linked accounts that keep opposing each other are found, and strangers or independent bettors are not", async () => {
  const players = await newPlayers(6, "1000");
  await sharePayoutAccount(players[0], players[1]);
  await sharePayoutAccount(players[2], players[3]);
  const tables = [
    ["roulette", "red", "black"],
    ["baccarat", "player", "banker"],
    ["dragon-tiger", "dragon", "tiger"],
    ["sic-bo", "small", "big"],
  ];
  for (const [gameId, one, other] of tables) {
    const round = startRound(site, gameId);
    await round.look(players[0]);
    const spots = [one, other, one, gameId === "sic-bo" ? one : other, one, other];
    for (const [place, spot] of spots.entries()) await round.bet(players[place], `${spot} 50`);
  }
  const { legs } = await sports.add({ home: "Perlas" });
  await bet(players[0], "100", [legs["total over"]]);
  await bet(players[1], "60", [legs["total under"]]);

  const items = await itemsOf("opposite_bets", players);
  expect(items).toMatchObject([{ places: [0, 1], summary: expect.stringContaining("5 of the 5") }]);
  expect((await evidenceOf(items[0]))[0]).toBe(
    "Perlas v Visitors, total: ₱60.00 on under against ₱100.00 on over",
  );
});

test("a stake factor holds all of a player's bets on a match, and nobody else's", async () => {
  const [limited, other] = await newPlayers(2, "5000");
  await site.db
    .updateTable("games")
    .set({ maxStake: pesos("1000") })
    .where("gameType", "=", "SPORTS")
    .execute();
  const path = `/admin/api/players/${await publicIdOf(limited)}/stake-factor`;
  await staff.value(`PUT ${path}`, { percent: 10, reason: "Beats the close" });
  const [{ legs }, next] = [await sports.add(), await sports.add()];

  const replies = await Promise.all([1, 2, 3].map(() => bet(limited, "40", [legs["winner home"]])));
  expect(replies.filter(({ success }) => success)).toHaveLength(2);
  const accumulator = await bet(limited, "30", [next.legs["winner home"], legs["total over"]]);
  expect(accumulator.message).toMatch(/The most that we can take .* is ₱20.00/);
  expect((await bet(limited, "100", [next.legs["winner home"]])).success).toBe(true);
  expect((await bet(other, "1000", [legs["winner home"]])).success).toBe(true);
  await staff.value(`PUT ${path}`, { percent: 100, reason: "No longer" });
  expect((await bet(limited, "1000", [legs["winner home"]])).success).toBe(true);
});

test("a bettor who keeps beating the closing price is found and given a factor, and others are not", async () => {
  const players = await newPlayers(3, "1000");
  const [sharp, ordinary, lucky] = players;
  for (let match = 0; match < 10; match += 1) {
    const fixture = await sports.add();
    await bet(sharp, "20", [fixture.legs["winner home"]]);
    await bet(ordinary, "20", [fixture.legs[match % 2 ? "winner home" : "winner away"]]);
    if (match < 3) await bet(lucky, "20", [fixture.legs["winner home"]]);
    const markets = [{ kind: "winner", odds: { home: "1.80", draw: "3.20", away: "4.20" } }];
    const edited = await sports.act(sports.trader, "PUT", fixture, { ...fixture.listed, markets });
    expect(edited.success).toBe(true);
  }
  expect(await itemsOf("closing_price", players)).toEqual([]);
  clock.advance(10 * MINUTE);
  const items = await itemsOf("closing_price", players);
  expect(items).toMatchObject([
    { places: [0], summary: "Beat the closing price on 10 of 10 selections, by 11.1% on average." },
  ]);

  const { page, errors } = await openDesk(site, await newStaff(site, "compliance"));
  await visit(page, "/admin/risk");
  await page.getByRole("link", { name: "Beats the closing price" }).click();
  await page.getByText("took 2.00, closed at 1.80").first().waitFor();
  await page.getByLabel("Percent of the maximum stake").fill("25");
  await page.getByLabel("Reason").fill("Sharp");
  await page.getByRole("button", { name: "Set the factor" }).click();
  await page.getByText("Saved.").waitFor();
  await page.getByLabel("Outcome").selectOption("We acted on it");
  await page.getByLabel("Note").fill("Cut to a quarter");
  await page.getByRole("button", { name: "Close the item" }).click();
  await page.getByText("Closed: We acted on it").waitFor();
  await expectAccessible(page);
  expect(errors).toEqual([]);
  const factor = await staff.value(
    `GET /admin/api/players/${await publicIdOf(sharp)}/stake-factor`,
  );
  expect(factor).toEqual({ percent: 25 });

  clock.advance(DAY);
  await logInAgain(site, sharp);
  expect(await itemsOf("closing_price", players, await newStaff(site))).toEqual([]);
});
