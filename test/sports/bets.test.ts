import { describe, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { USUAL_TERMS } from "#maths/offers/usual-terms";
import { followFeed, placeSportsBet, settleFixtures } from "#modules/products/sports";
import { playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { sandboxFeed } from "../../src/server/adapters/sandbox/sports-feed.ts";
import { join, publish, rewardsOf } from "../promotions/support.ts";
import { bet, DESK, deskOf, endingsOf, HOUR } from "./support.ts";

const site = await siteForSuite();
site.clock.set("2027-03-01T04:00:01Z");
const newPlayer = (deposit = "1000") => site.newPlayer({ deposit });

/** The clock moves in every test, and idle staff are signed out. */
async function opening(count = 1) {
  const desk = await deskOf(site);
  const fixtures = [];
  while (fixtures.length < count) fixtures.push(await desk.add());
  return { desk, fixtures, player: await newPlayer() };
}

describe("settling", () => {
  test("a voided match can be listed again that day, once", async () => {
    const { desk, fixtures, player } = await opening();
    const [match] = fixtures;
    await bet(player, "100", [match.legs["winner home"]]);
    await desk.settle(match, "void");

    const sides = { home: match.listed.home };
    const again = await desk.add(sides);
    expect((await bet(player, "100", [again.legs["winner home"]])).success).toBe(true);
    expect(await endingsOf(player)).toEqual([
      ["void", "100.00"],
      ["open", "0.00"],
    ]);
    const third = await desk.trader.call(`POST ${DESK}`, desk.draft(sides));
    expect(third.errorCode).toBe("fixture_exists");
  });

  test("a match that fails to settle holds up no other, and is tried again", async () => {
    const { desk, fixtures, player } = await opening(2);
    for (const match of fixtures) await bet(player, "100", [match.legs["winner home"]]);
    const broken = site.db.updateTable("sportsFixtures").where("id", "=", BigInt(fixtures[0].id));
    await broken.set({ state: "settling" }).execute();

    await desk.settle(fixtures[1], { home: 1, away: 0 });
    expect(await endingsOf(player)).toEqual([
      ["open", "0.00"],
      ["won", "200.00"],
    ]);

    await broken.set({ result: '{"home": 0, "away": 1}' }).execute();
    await settleFixtures(site.platform);
    expect(await endingsOf(player)).toEqual([
      ["lost", "0.00"],
      ["won", "200.00"],
    ]);
  });

  test("₱100 at 1.90 in a draw returns ₱50 on −0.25 and ₱145 on +0.25, each once", async () => {
    const { desk, fixtures, player } = await opening();
    const [match] = fixtures;
    const first = await bet(player, "₱100", [match.legs["handicap home"]], "first-key");
    await bet(player, "100", [match.legs["handicap away"]]);
    expect(first.value).toMatchObject({ status: "open", possiblePayout: "190.00" });

    await desk.settle(match, { home: 1, away: 1 });
    const retried = await bet(player, "100", [match.legs["handicap home"]], "first-key");
    expect(retried.value.id).toBe(first.value.id);
    expect(await endingsOf(player)).toEqual([
      ["half_lost", "50.00"],
      ["half_won", "145.00"],
    ]);
    expect(await player.balance()).toBe("995.00");
  });

  test("a ₱100 treble at 2.00, 1.50 and a void leg returns ₱300, and a void single its stake", async () => {
    const { desk, fixtures, player } = await opening(3);
    const [one, two, three] = fixtures;
    const legs = [one.legs["winner home"], two.legs["total over"], three.legs["winner away"]];
    await bet(player, "100", legs);
    await bet(player, "40", [three.legs["winner away"]]);

    await desk.settle(three, "void");
    expect((await player.value("GET /wps/sports/bets?show=open")).list).toMatchObject([
      { possiblePayout: "300.00" },
    ]);
    await Promise.all([one, two].map((match) => desk.settle(match, { home: 3, away: 0 })));
    expect(await endingsOf(player)).toEqual([
      ["won", "300.00"],
      ["void", "40.00"],
    ]);
    expect(await player.balance()).toBe("1200.00");
    expect((await desk.enter(three, { home: 1, away: 0 })).errorCode).toBe("match_is_void");
  });

  test("a corrected score takes back a spent win as a debt, and revives a lost accumulator", async () => {
    const { desk, fixtures, player } = await opening(2);
    const [match, later] = fixtures;
    const spender = await newPlayer("100");
    await bet(spender, "100", [match.legs["winner home"]]);
    await bet(player, "10", [match.legs["winner away"], later.legs["winner home"]]);
    await desk.settle(match, { home: 2, away: 1 });
    expect(await endingsOf(player)).toEqual([["lost", "0.00"]]);
    expect((await desk.read(later)).liability).toBe("0.00");
    await bet(spender, "150", [(await desk.add()).legs["winner home"]]);

    await desk.settle(match, { home: 1, away: 2 });
    const wallet = site.db.selectFrom("wallets").select(["cash", "debt"]);
    expect(await wallet.where("memberId", "=", await site.memberIdOf(spender)).execute()).toEqual([
      { cash: 0n, debt: pesos("-150") },
    ]);
    expect(await endingsOf(player)).toEqual([["open", "0.00"]]);
    expect((await desk.read(later)).liability).toBe("62.00");
    await desk.settle(later, { home: 1, away: 0 });
    expect(await player.balance()).toBe("1062.00");
    await desk.settle(match, "void");
    expect(await endingsOf(player)).toEqual([["won", "20.00"]]);
    expect(await site.ledgerProblems()).toEqual([]);
  });

  test("a result needs a started match and a second person who saw that very result", async () => {
    const { desk, fixtures } = await opening();
    const [match] = fixtures;
    const early = await desk.act(desk.trader, "POST /result", match, {
      result: { home: 1, away: 0 },
    });
    expect(early.errorCode).toBe("match_not_started");
    await desk.enter(match, { home: 1, away: 0 });
    const { version } = await desk.read(match);
    const own = await desk.act(desk.trader, "POST /confirm", match);
    expect(own.errorCode).toBe("score_needs_second_person");
    const dashboard = "GET /admin/api/dashboard?from=2027-03-01&to=2027-03-01";
    expect((await desk.checker.value(dashboard)).queues.scores).toBe(1);

    await desk.enter(match, { home: 0, away: 1 });
    const stale = await desk.act(desk.checker, "POST /confirm", match, { version });
    expect(stale.errorCode).toBe("record_changed");
    await desk.act(desk.checker, "POST /discard", match);
    expect(await desk.read(match)).toMatchObject({ state: "started", proposal: null });
  });

  test("several runners share a match of more bets than one step holds, and pay each once", async () => {
    const { desk, fixtures, player } = await opening();
    const [match] = fixtures;
    const bettor = { memberId: await site.memberIdOf(player), sessionId: null };
    const order = { stake: "1", legs: [match.legs["winner home"]] };
    await Promise.all(
      Array.from({ length: 260 }, (_, key) =>
        placeSportsBet(site.platform, bettor, order, `${key}`),
      ),
    );
    await desk.enter(match, { home: 1, away: 0 });
    await desk.act(desk.checker, "POST /confirm", match);
    await Promise.all([settleFixtures(site.platform), settleFixtures(site.platform)]);
    expect(await player.balance()).toBe("1260.00");
    expect(await desk.read(match)).toMatchObject({
      state: "settled",
      bets: 260,
      liability: "0.00",
    });
  });

  test("odds under 1.50 and opposing bets count towards no bonus", async () => {
    const { desk, fixtures, player } = await opening(2);
    const markets = [{ kind: "total", line: "0.5", odds: { over: "1.49", under: "2.50" } }];
    const short = await desk.add({ markets });
    const weights = { ...USUAL_TERMS.weights, sports: 100 };
    const terms = { trigger: "join", reward: "amount", amount: "100", weights };
    await join(player, await publish(desk.trader, terms));
    await bet(player, "40", [short.legs["total over"]]);
    await bet(player, "20", [fixtures[0].legs["handicap home"]]);
    await bet(player, "20", [fixtures[0].legs["handicap away"]]);
    await bet(player, "7", [fixtures[1].legs["winner home"]]);
    for (const match of [short, ...fixtures]) await desk.settle(match, { home: 0, away: 0 });
    // The opposing pair returned 10 and 29, and so lost 1.
    expect(await rewardsOf(site, player)).toMatchObject([
      { turnoverRequired: "500.00", turnoverLeft: "492.00" },
    ]);
  });
});

describe("taking bets", () => {
  test("two legs from one match, changed odds, and a suspended or started market are refused", async () => {
    const { desk, fixtures, player } = await opening();
    const [match] = fixtures;
    const { "winner home": home, "total over": over, "handicap home": handicap } = match.legs;
    const codeOf = async (...legs) => (await bet(player, "10", legs)).errorCode;
    const suspend = (body) => desk.act(desk.trader, "PUT /suspension", match, body);
    expect(await codeOf(home, over)).toBe("legs_share_match");
    expect(await codeOf({ ...home, selectionId: "999999" })).toBe("selection_unknown");

    const [winner, , total] = match.listed.markets;
    const markets = [{ ...winner, odds: { ...winner.odds, home: "2.05" } }, total];
    await desk.act(desk.trader, "PUT", match, { ...match.listed, markets });
    expect(await bet(player, "10", [home])).toMatchObject({
      errorCode: "odds_changed",
      data: { selectionId: home.selectionId, odds: "2.05" },
    });
    expect(await codeOf(handicap)).toBe("market_suspended");
    await suspend({ isSuspended: true, market: { kind: "total", line: 2.5 } });
    expect(await codeOf(over)).toBe("market_suspended");
    const accepted = { ...home, odds: 2.05 };
    await suspend({ isSuspended: true });
    expect(await codeOf(accepted)).toBe("market_suspended");
    await suspend({ isSuspended: false });
    site.clock.set(new Date(Date.parse(match.startsAt) - 1));
    expect(await codeOf(accepted)).toBeUndefined();
    site.clock.advance(1);
    expect(await codeOf(accepted)).toBe("match_started");
    expect(await player.balance()).toBe("990.00");
  });

  test("bets at once stop at the cap, which trial credits never touch", async () => {
    const { desk, fixtures, player } = await opening();
    const [match] = fixtures;
    const legs = [match.legs["winner home"]];
    await desk.act(desk.trader, "PUT /cap", match, { liabilityCap: "₱250" });
    const { trialKey } = await site.visitor.value("POST /wps/member/trial", {});
    const session = await site.visitor.value("POST /wps/session/login/freeplay", { trialKey });
    expect((await bet(playerOf(site.url, session), "300", legs)).status).toBe(200);

    const players = [player, await newPlayer(), player, player];
    const replies = await Promise.all(players.map((each) => bet(each, "100", legs)));
    expect(replies.filter(({ success }) => !success)).toMatchObject([
      { errorCode: "selection_full", data: { left: "50.00" } },
      { errorCode: "selection_full", data: { left: "50.00" } },
    ]);
    expect(await desk.read(match)).toMatchObject({
      bets: 2,
      stakes: "200.00",
      liability: "200.00",
    });

    // Stakes on the other sides of the market make room, and those on other markets none.
    await bet(player, "70", [match.legs["total over"]]);
    await bet(player, "30", [match.legs["winner draw"]]);
    expect((await bet(player, "81", legs)).data).toMatchObject({ left: "80.00" });
    expect((await desk.read(match)).markets[0].selections).toMatchObject([
      { openPayouts: "400.00", liability: "170.00" },
      { openPayouts: "96.00", liability: "0.00" },
      { openPayouts: "0.00", liability: "0.00" },
    ]);
  });

  test("a bet that could pass the maximum win is refused", async () => {
    const { desk, player } = await opening(0);
    const markets = [{ kind: "total", line: "9.5", odds: { over: "90", under: "1.01" } }];
    const legs = [await desk.add({ markets }), await desk.add({ markets })].map(
      (match) => match.legs["total over"],
    );
    expect((await bet(player, "124", legs)).errorCode).toBe("over_maximum_win");
    expect((await bet(player, "123", legs)).value.possiblePayout).toBe("996300.00");
  });

  test("staff cannot price a sure win, list a match twice, or swap its sides under a bet", async () => {
    const { desk, fixtures, player } = await opening();
    const [match] = fixtures;
    const add = (draft) => desk.trader.call(`POST ${DESK}`, draft);
    const markets = [{ kind: "total", line: "2.5", odds: { over: "19.0", under: "1.90" } }];
    expect((await add(desk.draft({ markets }))).errorCode).toBe("market_gives_away");
    expect((await add({ ...match.listed, away: " VISITORS " })).errorCode).toBe("fixture_exists");
    await bet(player, "10", [match.legs["winner home"]]);
    const swapped = { ...match.listed, home: match.away, away: match.home };
    expect((await desk.act(desk.trader, "PUT", match, swapped)).errorCode).toBe("fixture_has_bets");
  });
});

test("the sandbox feed lists every sport soonest first, then finishes and settles its matches", async () => {
  site.clock.set("2027-03-05T04:00:01Z");
  await Promise.all([1, 2].map(() => followFeed(site.platform, sandboxFeed)));
  const first = await site.visitor.value("GET /wps/sports/fixtures?limit=15");
  const rest = await site.visitor.value(`GET /wps/sports/fixtures?cursor=${first.nextCursor}`);
  const fixtures = [...first.fixtures, ...rest.fixtures];
  const starts = fixtures.map((fixture) => fixture.startsAt);
  expect(starts).toEqual([...starts].sort());
  expect(fixtures.filter((fixture) => fixture.isSandbox)).toHaveLength(22);
  expect(new Set(fixtures.map((fixture) => fixture.sport)).size).toBe(4);

  const player = await newPlayer();
  for (const { id, odds } of fixtures[0].markets[0].selections) {
    await bet(player, "10", [{ selectionId: id, odds }]);
  }
  site.clock.advance(HOUR / 4);
  await followFeed(site.platform, sandboxFeed);
  expect((await endingsOf(player)).map(([status]) => status).sort()).toEqual(["lost", "won"]);
  const launched = await player.value("GET /wps/game/launchGame?gameId=sports-esports");
  expect(launched.url).toBe("/m/sports/esports");
  expect(await site.ledgerProblems()).toEqual([]);
});
