import { expect, onTestFinished, test } from "vitest";
import { pesos } from "#maths/money";
import { replayRound } from "#maths/replay-round";
import { saveSettings } from "#modules/base/settings";
import { categorySettings } from "#modules/people/catalogue";
import { playRound } from "#modules/products/house-games";
import { HOUR } from "#platform/clock";
import { playerOf } from "#test/client";
import { siteForSuite, startSite } from "#test/site";
import { newStaff } from "#test/staff";
import { playerAtNonce } from "./known-seeds.ts";

const site = await siteForSuite();

function play(player, gameId: string, bet: object = {}, stake = "10", headers = {}) {
  return player.call("POST /wps/game/play", { gameId, stake, bet }, headers);
}

/** At nonce 1, three mines lie under tiles 19, 22 and 7. */
async function open(gameId = "mines", { nonce = 1, mines = 3, on = site } = {}) {
  const player = await playerAtNonce(on, nonce);
  const { value: started } = await play(player, gameId, gameId === "mines" ? { mines } : {});
  const { roundId } = started;
  return {
    player,
    started,
    move: (step: number, move: unknown, headers = {}, mover = player) =>
      mover.call("POST /wps/game/move", { roundId, step, move }, headers),
    record: () => player.value(`GET /wps/member/records/bets/${roundId}`),
  };
}

test.each([
  ["limbo", 2, { target: 17.24 }, "172.40"],
  ["limbo", 2, { target: 17.25 }, "0.00"],
  ["keno", 1, { picks: [31, 36, 12, 1] }, "60.00"],
  ["plinko", 1, { risk: "high" }, "6.00"],
  ["colour-game", 3, { colours: ["yellow", "pink", "blue"] }, "16.66666"],
  ["lucky-scratch", 2, {}, "50.00"],
  ["neon-sevens", 3, {}, "190.00"],
  ["coral-cannon", 2, { fish: "clownfish" }, expect.stringMatching(/^[1-9]/)],
])(
  "%s at nonce %i pays by its rules, and replays from its seeds",
  async (gameId, nonce, bet, paid) => {
    const player = await playerAtNonce(site, nonce);
    const { roundId, payout } = (await play(player, gameId, bet)).value;
    expect(payout).toEqual(paid);

    await player.value("POST /wps/game/seeds/rotate", {});
    const { fairness, outcome } = await player.value(`GET /wps/member/records/bets/${roundId}`);
    const round = {
      gameId,
      mathsVersion: 1,
      stake: pesos("10"),
      payout: pesos(payout),
      bet,
      outcome,
    };
    expect(replayRound(round, fairness)).toMatchObject({
      outcomeMatches: true,
      payoutMatches: true,
    });
    expect(replayRound({ ...round, payout: round.payout + 1n }, fairness).payoutMatches).toBe(
      false,
    );
    expect(replayRound(round, { ...fairness, nonce: 9 }).outcomeMatches).toBe(false);
  },
);

test("a malformed bet is refused by its field, and costs nothing", async () => {
  const player = await playerAtNonce(site, 1);
  const refusals = [
    await play(player, "keno", { picks: [7, 7] }),
    await play(player, "keno", { picks: [41] }),
    await play(player, "limbo", { target: 1 }),
    await play(player, "colour-game", { colours: ["red", "blue", "pink", "green"] }),
    await play(player, "mines", { mines: 25 }),
  ];
  expect(refusals.map(({ status, field }) => `${status} ${field}`)).toEqual([
    "400 bet.picks",
    "400 bet.picks.0",
    "400 bet.target",
    "400 bet.colours",
    "400 bet.mines",
  ]);
  expect(await player.balance()).toBe("1000.00");
});

test("mines pays once for a cash-out, and no reply shows a mine before the end", async () => {
  const { player, started, move, record } = await open();
  expect((await move(0, { cashOut: true })).errorCode).toBe("nothing_to_cash_out");
  const first = await move(0, { tile: 0 }, { "idempotency-key": "first" });
  expect((await move(0, { tile: 0 }, { "idempotency-key": "first" })).value).toEqual(first.value);
  expect((await move(0, { tile: 1 })).errorCode).toBe("round_moved_on");
  expect((await move(1, { tile: 0 })).errorCode).toBe("tile_already_open");
  expect((await move(1, { tile: 1 }, {}, await site.newPlayer())).errorCode).toBe("round_not_open");
  expect((await play(player, "mines", { mines: 1 })).errorCode).toBe("round_already_open");
  expect(await player.call("POST /wps/game/seeds/rotate", {})).toMatchObject({
    errorCode: "round_open_on_seed",
    message: expect.stringContaining("Finish your open round of Mines first"),
  });
  await move(1, { tile: 1 });

  const { round } = await player.value("GET /wps/game/open-round?gameId=mines");
  expect([started.outcome.board, first.value.outcome.board, round.board]).toEqual([
    { opened: [] },
    { opened: [0] },
    { opened: [0, 1] },
  ]);
  expect(await record()).toMatchObject({ outcome: null, fairness: { serverSeed: null } });
  const stored = site.db.selectFrom("rounds").select(["bet", "outcome"]);
  expect(await stored.where("id", "=", BigInt(round.roundId)).execute()).toEqual([
    { bet: { mines: 3 }, outcome: null },
  ]);

  const races = await Promise.all([move(2, { cashOut: true }), move(2, { cashOut: true })]);
  expect(races.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await record()).outcome).toEqual({ opened: [0, 1], mines: [19, 22, 7] });
  expect(await player.balance()).toBe("1002.5974");
});

test("a mine loses the stake, and the last gem cashes out by itself", async () => {
  const unlucky = await open();
  expect((await unlucky.move(0, { tile: 22 })).value.outcome.payout).toBe("0.00");
  expect((await unlucky.move(1, { cashOut: true })).errorCode).toBe("round_not_open");
  const lucky = await open("mines", { mines: 24 });
  expect((await lucky.move(0, { tile: 21 })).value.sumBalance).toBe("1232.50");
});

test("a poker hand survives a restart, showing only its five cards until the draw", async () => {
  const before = await startSite();
  const { player, started, move } = await open("jacks-or-better", { nonce: 3, on: before });
  await before.stop();
  const after = await startSite({ env: before.environment });
  onTestFinished(after.stop);
  const returned = playerOf(after.url, player.session);

  const { round } = await returned.value("GET /wps/game/open-round?gameId=jacks-or-better");
  expect(round).toEqual(started.outcome);
  expect(round.board).toEqual({ dealt: ["7D", "3D", "2D", "9C", "7C"] });
  expect((await move(0, { hold: [5] }, {}, returned)).field).toBe("move.hold.0");
  expect((await move(0, { hold: [] }, {}, returned)).value).toMatchObject({
    outcome: { board: { final: ["QS", "TC", "JS", "9H", "KS"] } },
    payout: "40.00",
    sumBalance: "1030.00",
  });
});

test("rounds of different kinds in one batch each take a nonce of their own", async () => {
  const bettor = { memberId: await site.memberIdOf(await playerAtNonce(site, 1)), sessionId: null };
  const bets = { dice: { over: 50 }, mines: { mines: 3 }, limbo: { target: 2 } };
  const receipts = await Promise.all(
    Object.entries(bets).map(([gameId, bet]) =>
      playRound(site.platform, bettor, { gameId, stake: "10", bet }, gameId),
    ),
  );
  expect(receipts.map(({ nonce }) => nonce)).toEqual([1, 2, 3]);
});

test("an exclusion ends the member's open rounds by their default moves", async () => {
  const { player, move, record } = await open();
  await move(0, { tile: 0 });
  await play(player, "jacks-or-better");

  await player.value("POST /wps/member/exclusion", { months: 6 });
  await site.platform.outbox.drain();

  await expect.poll(record).toMatchObject({ status: "settled", payout: "11.02272" });
  // The hand at nonce 2 is a pair of kings, which returns its stake.
  expect(await player.balance()).toBe("1001.02272");
});

test("a round of a game that staff disable ends by its default move, and the seed can be rotated", async () => {
  const { player, move, record } = await open();
  await move(0, { tile: 0 });
  const staff = await newStaff(site);
  const enable = async (enabled: boolean) => {
    const [{ id, version }] = (await staff.value("GET /admin/api/games?search=mines")).list;
    await staff.value(`PATCH /admin/api/games/${id}`, { version, enabled });
  };
  await enable(false);
  onTestFinished(() => enable(true));

  expect(await player.call("POST /wps/game/seeds/rotate", {})).toMatchObject({ success: true });
  expect(await record()).toMatchObject({ status: "settled", payout: "11.02272" });
});

test("a round in a category that is hidden ends without its player doing anything", async () => {
  const { record } = await open("jacks-or-better", { nonce: 2 });
  const games = site.db.selectFrom("games").select("gameType");
  const { gameType } = await games.where("gameId", "=", "jacks-or-better").executeTakeFirst();
  await saveSettings(site.platform, categorySettings, { forbidden: [gameType] });
  onTestFinished(() => saveSettings(site.platform, categorySettings, { forbidden: [] }));

  await expect
    .poll(record, { timeout: 6_000 })
    .toMatchObject({ status: "settled", payout: "10.00" });
});

test("a bet that could pass the maximum win is refused, but a placed one still answers its retry", async () => {
  const player = await playerAtNonce(site, 1);
  const key = { "idempotency-key": "placed" };
  const placed = await play(player, "limbo", { target: 10_000 }, "100", key);
  expect(await play(player, "limbo", { target: 10_000 }, "100.01")).toMatchObject({
    field: "stake",
    message: "This bet could pay more than the maximum win of ₱1,000,000.00. Lower the stake.",
  });

  const staff = await newStaff(site);
  await staff.value("PUT /admin/api/settings/maximumWin", { value: { amount: 7_999 }, version: 0 });

  expect((await play(player, "limbo", { target: 10_000 }, "100", key)).value).toEqual(placed.value);
  expect((await play(player, "jacks-or-better")).errorCode).toBe("over_maximum_win");
  expect((await play(player, "jacks-or-better", {}, "9.99")).value.nonce).toBe(2);
  await staff.value("PUT /admin/api/settings/maximumWin", { value: { amount: 8_000 }, version: 1 });
});

test("a round idle for 24 hours cashes out, or is refunded if no tile is open", async () => {
  const [played, untouched] = [await open(), await open()];
  site.clock.advance(HOUR / 4);
  await played.move(0, { tile: 0 });
  const afterHours = async (hours: number) => {
    site.clock.advance(hours * HOUR);
    await site.platform.jobs.runNow("end-idle-rounds");
    const ids = [played, untouched].map(({ started }) => BigInt(started.roundId));
    const rounds = site.db.selectFrom("rounds").select(["status", "payout"]).orderBy("id");
    const found = await rounds.where("id", "in", ids).execute();
    return found.map(({ status, payout }) => `${status} ${payout}`);
  };

  expect(await afterHours(23.5)).toEqual(["open 0", "open 0"]);
  expect(await afterHours(0.25)).toEqual(["open 0", "refunded 0"]);
  expect(await afterHours(0.25)).toEqual(["settled 1102272", "refunded 0"]);
  expect(await site.ledgerProblems()).toEqual([]);
});
