import { afterAll, beforeEach, expect, test } from "vitest";
import { toDecimal } from "#maths/money";
import { readConfig } from "#platform/config";
import { createLog } from "#platform/log";
import { expectAccessible, visit } from "#test/browser";
import { siteForSuite, startSite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { checkStart } from "../../src/server/check-start.ts";
import { createTestClock } from "../support/clock.ts";
import { FEED_KEY, startFakeOddsApi } from "./fake-odds-api.ts";
import { bet, DESK, deskOf, HOUR } from "./support.ts";

const MINUTE = 60_000;
const FEED = "/admin/api/sports/feed";
const JOB = "read-odds-feed";
const clock = createTestClock();
clock.set("2027-03-01T04:00:00Z");
const fake = await startFakeOddsApi(clock.now);
afterAll(fake.close);

const after = (milliseconds: number) =>
  new Date(clock.now().getTime() + milliseconds).toISOString();

function offer(home: string, away: string, league = "basketball_nba") {
  const draw = league.startsWith("soccer") ? [["Draw", 3.8]] : [];
  const h2h = [[home, 1.9], [away, draw.length ? 3.8 : 1.9], ...draw];
  const event = {
    id: `id${home.replace(/\W/g, "")}`,
    league,
    home,
    away,
    startsAt: after(10 * MINUTE),
  };
  fake.events.push({ ...event, books: { pinnacle: { h2h } } });
  return fake.events.at(-1);
}

offer("Boston Celtics", "Miami Heat").books = {
  pinnacle: {
    h2h: [
      ["Boston Celtics", 1.6],
      ["Miami Heat", 2.4],
    ],
    spreads: [
      ["Boston Celtics", 1.95, -4.5],
      ["Miami Heat", 1.95, 4.5],
    ],
    totals: [
      ["Over", 1.9, 210.5],
      ["Under", 1.9, 211.5],
    ],
  },
  matchbook: {
    h2h: [
      ["Boston Celtics", 1.9],
      ["Miami Heat", 1.9],
    ],
    h2h_lay: [
      ["Boston Celtics", 1.2],
      ["Miami Heat", 6],
    ],
  },
  regulation: {
    h2h: [
      ["Boston Celtics", 1.3],
      ["Miami Heat", 4.5],
      ["Draw", 15],
    ],
  },
};

const logged: string[] = [];
const log = createLog("debug", { write: (line) => logged.push(line) });
const env = {
  ODDS_API_KEY: FEED_KEY,
  ODDS_API_URL: fake.url,
  ODDS_API_SPORTS: "basketball_nba, soccer_epl,soccer_fa_cup",
  PROVIDER_TIMEOUT_MS: "1500",
};
const site = await siteForSuite({ env, log, clock, demo: "logins" });

/** One pass of the job, after any that the start or the timer has begun. */
async function read(milliseconds = MINUTE) {
  const lock = () => site.platform.engine.tryLock(`job ${JOB}`);
  let unlock: () => Promise<void>;
  await expect.poll(async () => (unlock = await lock()), { timeout: 20_000 }).toBeTruthy();
  clock.advance(milliseconds);
  await site.platform.jobs.runNow(JOB).finally(unlock);
}

const listed = async () => (await site.visitor.value("GET /wps/sports/fixtures")).fixtures;
const listedAs = async ({ home }) => (await listed()).filter((fixture) => fixture.home === home);
const isOnSale = async (event) => (await listedAs(event))[0].markets[0].isOpen;
const oddsOf = ({ markets }) => markets.map(({ selections }) => selections.map(({ odds }) => odds));

async function backHome(event) {
  const [fixture] = await listedAs(event);
  const { id: selectionId, odds } = fixture.markets[0].selections[0];
  const player = await site.newPlayer({ deposit: "100" });
  expect((await bet(player, "100", [{ selectionId, odds }])).success).toBe(true);
  return { fixture, player };
}

/** From the books, since the hours that pass here end a player's session. */
async function roundsOf(player) {
  const rounds = site.db.selectFrom("rounds").select(["status", "payout"]);
  const rows = await rounds.where("memberId", "=", await site.memberIdOf(player)).execute();
  return rows.map(({ status, payout }) => [status, toDecimal(payout)]);
}

async function choose(staff, changes) {
  const { choices, version } = (await staff.value(`GET ${FEED}`)).feed;
  return staff.call(`PUT ${FEED}`, { ...choices, version, ...changes });
}

beforeEach(() => {
  fake.fault = undefined;
});

test("the feed is read at start in place of the sandbox, and priced with the chosen bookmakers and margin", async () => {
  await expect
    .poll(listed, { timeout: 20_000 })
    .toMatchObject([{ league: "NBA", isSandbox: false }]);
  // Chances of 60% and 50% average 55%, and 1 ÷ (0.55 × 1.05) is 1.73.
  expect(oddsOf((await listed())[0])).toEqual([
    ["1.73", "2.11"],
    ["1.90", "1.90"],
  ]);
  expect((await listed())[0].markets[1].line).toBe(-4.5);

  const staff = await newStaff(site, "manager");
  const unknown = await choose(staff, { leagues: ["americanfootball_nfl"] });
  expect(unknown.errorCode).toBe("feed_league_unknown");
  await choose(staff, { bookmakers: ["pinnacle"], marginPercent: 10, markets: ["winner"] });
  await read();
  expect(oddsOf((await listed())[0])).toEqual([["1.51", "2.27"]]);
  await choose(staff, { marginPercent: 5 });
});

test("a setting that cannot work stops the start, without quoting the key", () => {
  const start = (changes) => () => checkStart(readConfig({ ...env, ...changes }));
  expect(start({ ODDS_API_KEY: "" })).toThrow("ODDS_API_KEY is required");
  expect(start({ ODDS_API_SPORTS: FEED_KEY })).toThrow(/ODDS_API_SPORTS must list .*_nba\.$/);
});

test("repeated and reordered replies settle a match once, and a correction goes to staff", async () => {
  const event = offer("Denver Nuggets", "Utah Jazz");
  fake.events.push(event);
  await read();
  const { fixture, player } = await backHome(event);
  const older = [
    [event.home, 3.8],
    [event.away, 1.27],
  ];
  Object.assign(event, { seenAt: after(-MINUTE), books: { pinnacle: { h2h: older } } });
  await read();
  expect((await listedAs(event)).map(oddsOf)).toEqual([[["1.90", "1.90"]]]);

  Object.assign(event, { score: [50, 60], isInPlay: true, seenAt: undefined });
  await read(HOUR);
  expect(await roundsOf(player)).toEqual([["open", "0.00"]]);
  Object.assign(event, { score: [101, 99], isInPlay: false });
  await read();
  await read(HOUR);
  Object.assign(event, { score: [90, 99], seenAt: after(-2 * HOUR) });
  await read(HOUR);
  expect(await (await deskOf(site)).read(fixture)).toMatchObject({
    state: "settled",
    question: null,
  });

  Object.assign(event, { score: [98, 99], seenAt: undefined });
  await read(HOUR);
  const desk = await deskOf(site);
  const { question } = await desk.read(fixture);
  expect(question).toEqual({ kind: "corrected", score: { home: 98, away: 99 } });
  expect(await roundsOf(player)).toEqual([["settled", "190.00"]]);
  await desk.act(desk.trader, "POST /answer", fixture);
  await read(HOUR);
  expect((await (await deskOf(site)).read(fixture)).question).toBeNull();
  expect(await roundsOf(player)).toEqual([["settled", "190.00"]]);
});

test("a cup score and a missing result go to staff, and a league's score settles", async () => {
  const events = [
    offer("Arsenal", "Fulham", "soccer_epl"),
    offer("Wrexham", "Burnley", "soccer_fa_cup"),
    offer("Everton", "Brentford", "soccer_epl"),
  ];
  await read();
  const [league, cup, lost] = [
    await backHome(events[0]),
    await backHome(events[1]),
    await backHome(events[2]),
  ];
  events[0].score = [2, 1];
  events[1].score = [2, 1];
  await read(7 * HOUR);
  const desk = await deskOf(site);
  const { list } = await desk.trader.value(`GET ${DESK}?show=questions`);
  expect(Object.fromEntries(list.map(({ home, question }) => [home, question.kind]))).toEqual({
    Wrexham: "extra_time",
    Everton: "no_result",
  });
  const answer = await desk.act(desk.trader, "POST /answer", cup.fixture);
  expect(answer.errorCode).toBe("question_needs_result");

  await desk.settle(cup.fixture, { home: 1, away: 1 });
  await desk.settle(lost.fixture, "void");
  await read(HOUR);
  expect(await Promise.all([league, cup, lost].map(({ player }) => roundsOf(player)))).toEqual([
    [["settled", "190.00"]],
    [["settled", "0.00"]],
    [["refunded", "0.00"]],
  ]);
  expect((await (await newStaff(site)).value(`GET ${DESK}?show=questions`)).list).toEqual([]);
});

test("a dropped match is suspended, and one that returns moved waits for staff, listed once", async () => {
  fake.events = [];
  const event = offer("Chicago Bulls", "Orlando Magic");
  await read();
  const { fixture, player } = await backHome(event);
  fake.events = [];
  await read();
  expect(await isOnSale(event)).toBe(false);
  fake.events = [{ ...event, startsAt: after(15 * MINUTE) }];
  await read();
  expect(await isOnSale(event)).toBe(true);

  const startsAt = after(48 * HOUR);
  fake.events = [{ ...event, id: "another", startsAt }];
  await read();
  await read();
  expect(await listedAs(event)).toMatchObject([{ id: fixture.id, markets: [{ isOpen: false }] }]);
  expect((await player.value("GET /wps/sports/bets")).list[0].cashOutOffer).toBeNull();

  const { page } = await openDesk(site, await newStaff(site, "manager"));
  await visit(page, "/admin/sports?show=questions");
  await page.getByRole("link", { name: "Chicago Bulls v Orlando Magic" }).click();
  await page.getByRole("button", { name: "Accept the new time" }).click();
  await page.getByLabel("Reason").fill("The league moved it");
  await page.getByRole("button", { name: "Let the bets stand" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await visit(page, "/admin/odds-feed");
  await page.getByText("credits left").waitFor();
  await expectAccessible(page);
  await page.getByLabel("Minutes until a price is stale").fill("20");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Prices follow within").waitFor();
  await read();
  expect(await listedAs(event)).toMatchObject([
    { id: fixture.id, startsAt, markets: [{ isOpen: true }] },
  ]);
});

test("a match is listed by staff or by the feed, whichever is first, however it is spelled", async () => {
  const desk = await deskOf(site);
  const markets = [{ kind: "winner", odds: { home: "1.80", away: "2.00" } }];
  await desk.add({ sport: "basketball", home: "Suns", away: "LA Lakers", markets });
  const typed = offer("Los Angeles Lakers", "Phoenix Suns");
  const fed = offer("Los Angeles Clippers", "Dallas Mavericks");
  await read();
  expect([(await listedAs(typed)).length, (await listedAs(fed)).length]).toEqual([0, 1]);

  const twin = desk.draft({ sport: "basketball", home: "Clippers", away: "Mavericks", markets });
  expect((await desk.trader.call(`POST ${DESK}`, twin)).errorCode).toBe("fixture_exists");
  const file = `Sport,League,Home,Away,Starts,Home odds,Away odds
Basketball,NBA,Clippers,Mavericks,${twin.startsAt},1.80,2.00`;
  const checked = await desk.trader.fetch("POST /admin/api/sports/import/check", file);
  const report = (await checked.json()).value;
  expect(report.problems).toEqual([
    { row: 2, message: "The odds feed already lists Los Angeles Clippers v Dallas Mavericks." },
  ]);
});

test("while the feed fails its prices go stale, staff are told why, and its key is nowhere", async () => {
  const [event] = fake.events;
  await choose(await newStaff(site), { leagues: ["basketball_nba"] });
  await read(96 * HOUR);
  Object.assign(event, { id: "later", home: "Toronto Raptors", startsAt: after(240 * HOUR) });
  event.books.pinnacle.h2h[0][0] = event.home;
  await read();
  const staff = await newStaff(site);
  const shown = [];
  const faults = [
    ["hang", "The feed did not answer in time."],
    ["cut", "The feed could not be reached."],
    ["garble", "The feed's reply could not be read."],
    [500, "The feed failed, with HTTP 500."],
    [429, "The feed asked us to slow down."],
    [401, "The feed refused ODDS_API_KEY."],
  ];
  for (const [fault, problem] of faults) {
    fake.fault = fault;
    await read();
    const { feed } = await staff.value(`GET ${FEED}`);
    expect(feed.problem).toBe(problem);
    shown.push(feed, await staff.value("GET /admin/api/troubles"));
  }
  expect(shown.at(-1).list).toContainEqual(expect.objectContaining({ link: "/odds-feed" }));
  expect(await isOnSale(event)).toBe(true);
  await read(14 * MINUTE);
  expect(await isOnSale(event)).toBe(false);
  fake.fault = undefined;
  await read();
  expect(await isOnSale(event)).toBe(true);

  expect(logged.join()).toContain("The odds feed was not read");
  const audit = await site.db.selectFrom("auditLog").select(["before", "after"]).execute();
  expect(JSON.stringify([logged, shown, audit])).not.toContain(FEED_KEY);
});

test("processes share one quota, which lasts the month, keeps credits for scores and is renewed", async () => {
  const other = await startSite({ env: site.environment, clock, log });
  await read(0);
  fake.calls = [];
  clock.advance(MINUTE);
  await Promise.all([site, other, site, other].map(({ platform }) => platform.jobs.runIfIdle(JOB)));
  await other.stop();
  await read(0);
  expect(fake.calls).toEqual(["basketball_nba/scores", "basketball_nba/odds"]);

  clock.set("2027-04-01T00:00:00Z");
  Object.assign(fake, { credits: 40, used: 0, calls: [], events: [] });
  const event = {
    ...offer("Houston Rockets", "Detroit Pistons"),
    startsAt: "2027-04-30T12:00:00Z",
  };
  fake.events = [event];
  for (let day = 0; day < 29; day += 1) await read(24 * HOUR);
  expect(fake.calls.length).toBeGreaterThan(12);
  expect(fake.credits).toBeGreaterThanOrEqual(20);

  await choose(await newStaff(site), {});
  fake.credits = 21;
  await read();
  const { player } = await backHome(event);
  Object.assign(event, { score: [100, 90] });
  Object.assign(fake, { credits: 0, calls: [] });
  await read(13 * HOUR);
  expect(fake.calls).toEqual([]);
  const { feed } = await (await newStaff(site)).value(`GET ${FEED}`);
  expect(feed).toMatchObject({ creditsLeft: 0, problem: expect.stringContaining("quota") });
  fake.credits = 500;
  await read(12 * HOUR);
  expect(await roundsOf(player)).toEqual([["settled", "190.00"]]);
  expect(await site.ledgerProblems()).toEqual([]);
});
